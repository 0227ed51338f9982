package play

import (
	"slices"

	"nib/features"
	"nib/inter"
	"nib/inter/i6"
	"nib/model"
)

func (g *Generator) declareMap() {
	if g.Story.Allows(features.ChosenRouteFinding) {
		g.Define(inter.Constant("CHOSEN_ROUTE_FINDING", g.Number(1)))
	}
	known := &g.Story.Known
	rooms := g.instancesOf(known.Room)
	g.count("NUM_ROOMS", len(rooms))
	g.count("NUM_OBJECTS", len(g.Story.Objects))
	g.count("No_Directions", len(g.Story.Directions))
	g.array("Rooms", inter.WordArray, func() []*inter.Node { return g.instances(rooms) })
	g.array("Directions", inter.WordArray, func() []*inter.Node { return g.instances(g.Story.Directions) })
	g.array("Map_Storage", inter.WordArray, g.exits)
	g.array("DoorSides", inter.WordArray, g.doorSides)
	g.array("FloatingObjects", inter.TableArray, g.floatingObjects)
	g.array("InitialSituation", inter.WordArray, func() []*inter.Node {
		player := g.instance(known.Yourself)
		if known.Player != nil && known.Player.Initial != nil {
			player = g.Constant(known.Player.Initial, known.Person)
		}
		return []*inter.Node{player, g.instance(known.StartHolder), g.instance(known.StartRoom)}
	})
}

func (g *Generator) exits() []*inter.Node {
	columns := make(map[*model.Instance]int, len(g.Story.Directions))
	for column, direction := range g.Story.Directions {
		columns[direction] = column
	}
	rooms := g.instancesOf(g.Story.Known.Room)
	entries := make([]*inter.Node, len(rooms)*len(columns))
	nowhere := g.Number(0)
	for index := range entries {
		entries[index] = nowhere
	}
	for row, room := range rooms {
		for _, exit := range room.Place.Exits {
			entries[row*len(columns)+columns[exit.Direction]] = g.instance(exit.To)
		}
	}
	return entries
}

func (g *Generator) doorSides() []*inter.Node {
	var entries []*inter.Node
	for _, door := range g.instancesOf(g.Story.Known.Door) {
		var sides [2]model.Exit
		copy(sides[:], door.Place.Sides)
		for _, side := range sides {
			entries = append(entries, g.instance(side.To), g.instance(side.Direction))
		}
	}
	return entries
}

func (g *Generator) floatingObjects() []*inter.Node {
	var entries []*inter.Node
	floating := g.inclusionsOfFoundIn()
	for _, object := range g.Story.Objects {
		place := &object.Place
		switch {
		case len(place.Sides) == 2 && g.Defined("FOUND_IN_USED"):
			entries = append(entries, g.Entity(object), g.Name("FoundInRooms"), g.Entity(object))
		case len(place.Sides) == 2:
			rooms := g.instances([]*model.Instance{place.Sides[0].To, place.Sides[1].To})
			entries = append(entries, g.Entity(object), g.Name("FoundInRooms"), g.table("Sides", object.Name, rooms))
		case !object.Kind.Within(g.Story.Known.Backdrop):
			if slices.ContainsFunc(floating, func(inclusion *model.Inclusion) bool {
				return inclusion.Instance == object || inclusion.Kind != nil && object.Kind.Within(inclusion.Kind)
			}) {
				entries = append(entries, g.Entity(object), g.Name("FoundByProperty"), g.Entity(object))
			}
		case place.Everywhere:
			entries = append(entries, g.Entity(object), g.Name("FoundEverywhere"), g.Number(0))
		case len(place.FoundIn) == 0:
			entries = append(entries, g.Entity(object), g.Number(0), g.Number(0))
		default:
			entries = append(entries, g.Entity(object), g.Name(g.placesTest(place)),
				g.table("Places", object.Name, g.instances(place.FoundIn)))
		}
	}
	return entries
}

// inclusionsOfFoundIn gives the inclusions that let a thing float, though it is no backdrop.
func (g *Generator) inclusionsOfFoundIn() (found []*model.Inclusion) {
	if !g.Defined("FOUND_IN_USED") {
		return nil
	}
	for _, inclusion := range g.Story.Inclusions {
		if inclusion.Kind == nil && inclusion.Instance == nil {
			continue
		}
		if code, _ := g.Story.Text.Inform6(inclusion.Code.Start); slices.Contains(i6.Mentions(code), "found_in") {
			found = append(found, inclusion)
		}
	}
	return found
}

func (g *Generator) placesTest(place *model.Place) string {
	for _, where := range place.FoundIn {
		if !where.Kind.Within(g.Story.Known.Room) {
			return "FoundInPlaces"
		}
	}
	return "FoundInRooms"
}
