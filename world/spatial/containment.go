package spatial

import (
	"slices"
	"sort"

	"nib/features"
	"nib/model"
	"nib/problems"
)

func (m *Model) keepRoomMentions() {
	m.discussed = slices.DeleteFunc(m.discussed, func(subject mention) bool { return !is(subject.instance, m.known.Room) })
}

// here finds the room that was last the subject of a sentence, or nil.
func (m *Model) here(given position) *model.Instance {
	if given.holder != nil && is(given.holder, m.known.Room) {
		return given.holder
	}
	after := sort.Search(len(m.discussed),
		func(index int) bool { return m.discussed[index].sentence.Index >= given.sentence.Index })
	if after == 0 {
		return nil
	}
	return m.discussed[after-1].instance
}

// position reconciles everything said of where one object is.
func (m *Model) position(instance *model.Instance) {
	positions := m.of(instance).positions
	for index, given := range positions {
		if given.relation == model.NotBuiltin && given.where == model.Here {
			if given.holder = m.here(given); given.holder == nil {
				m.conflict(problems.NoHere, given.sentence, nil,
					"%s is said to be here, but no room has been mentioned yet.", name(instance))
				return
			}
		}
		switch {
		case given.relation == model.NotBuiltin && given.where == model.Everywhere:
			instance.Place.Everywhere = true
			if !is(instance, m.known.Backdrop) {
				m.conflict(problems.EverywhereNonBackdrop, given.sentence, nil,
					"Only a backdrop can be everywhere, and %s is not one.", name(instance))
			}
		case given.relation == model.NotBuiltin && given.where == model.Nowhere:
			if len(positions) > 1 && positions[(index+1)%len(positions)].holder != nil &&
				positions[(index+1)%len(positions)].where != model.Nowhere {
				m.conflict(problems.DuplicateParentage, given.sentence, positions[(index+1)%len(positions)].sentence,
					"%s cannot be both nowhere and somewhere.", name(instance))
			}
		case is(instance, m.known.Backdrop) && given.isWithin():
			m.placeBackdrop(instance, given)
		case is(instance, m.known.Room) || is(instance, m.known.Region):
			m.placeInRegion(instance, given)
		default:
			m.placeThing(instance, given, positions[0])
		}
	}
}

// placeBackdrop adds to a backdrop's places. "Here" only says where it starts, if it has any others.
func (m *Model) placeBackdrop(backdrop *model.Instance, given position) {
	facts, place := m.of(backdrop), &backdrop.Place
	isHere := given.relation == model.NotBuiltin
	if (isHere || given.holder == facts.start) && is(given.holder, m.known.Room) {
		place.Holder = given.holder
	}
	if (!isHere || len(facts.positions) == 1) && !slices.Contains(place.FoundIn, given.holder) {
		place.FoundIn = append(place.FoundIn, given.holder)
	}
}

// isWithin reports whether a position is in its holder or part of it, rather than on it or carried.
func (p position) isWithin() bool {
	switch p.relation {
	case model.Support, model.Carrying, model.Holding, model.Wearing, model.Possession:
		return false
	}
	return true
}

func (m *Model) placeInRegion(area *model.Instance, given position) {
	facts := m.of(area)
	switch {
	case given.relation == model.Incorporation && !is(given.holder, m.known.Region):
		m.conflict(problems.RoomOrDoorAsPart, given.sentence, nil, "%s is not a thing, so it cannot be part of something.", name(area))
	case !is(given.holder, m.known.Region) && is(area, m.known.Region):
		m.conflict(problems.RegionRelation2, given.sentence, area.Sentence,
			"%s is a region, so it can only be inside another region.", name(area))
	case !is(given.holder, m.known.Region):
		m.conflict(problems.WhenIsARoomNotARoom, given.sentence, area.Sentence,
			"%s is a room, so it can be in a region but not in, on or with %s.", name(area), name(given.holder))
	case area.Place.Region != nil && area.Place.Region != given.holder:
		m.conflict(problems.RegionInTwoRegions, given.sentence, facts.placed, "%s can be directly in only one region.", name(area))
	default:
		area.Place.Region = given.holder
		facts.placed = given.sentence
	}
}

func (m *Model) placeThing(thing *model.Instance, given, first position) {
	facts := m.of(thing)
	// What used to be made part of a room is simply in it.
	isPart := given.relation == model.Incorporation && (!m.story.Allows(features.PartOfRoom) || !is(given.holder, m.known.Room))
	place := &thing.Place
	switch {
	case is(given.holder, m.known.Region) && !isPart:
		m.conflict(problems.RegionRelation, given.sentence, thing.Sentence,
			"A region can contain rooms, backdrops and other regions, but not %s.", name(thing))
	case !is(thing, m.known.Thing):
		m.conflict(problems.NonThingInModel, given.sentence, thing.Sentence,
			"%s is not a thing, so it cannot be given a place.", name(thing))
	case isPart && is(given.holder, m.known.Room):
		m.conflict(problems.PartOfRoom, given.sentence, nil, "A room cannot have parts. Put %s in it as scenery instead.", name(thing))
	case isPart && is(thing, m.known.Door):
		m.conflict(problems.RoomOrDoorAsPart, given.sentence, nil, "%s is a door, so it cannot be part of something.", name(thing))
	case place.Holder != nil && (place.Holder != given.holder || place.IsPart != isPart):
		m.reportTwoPlaces(thing, given, first)
	default:
		place.Holder = given.holder
		place.IsPart = isPart
		place.Worn = place.Worn || given.relation == model.Wearing
		facts.placed = given.sentence
	}
}

func (m *Model) reportTwoPlaces(thing *model.Instance, given, first position) {
	const message = "%s cannot start in two places. If there are two of them, give each a name of its own, with 'called'."
	switch {
	case given.relation == model.NotBuiltin && first.relation == model.NotBuiltin:
		m.conflict(problems.DuplicateHere, given.sentence, first.sentence, message, name(thing))
	case given.relation == model.NotBuiltin || first.relation == model.NotBuiltin:
		m.conflict(problems.DuplicateParentage, given.sentence, first.sentence, message, name(thing))
	case m.story.Allows(features.InTwoRooms) && is(given.holder, m.known.Room) && is(thing.Place.Holder, m.known.Room):
		m.story.Text.Warn(problems.Contradiction, given.sentence.Span, message, name(thing)).
			Note(first.sentence.Span, "It starts where this sentence puts it.")
	case thing.Place.Holder == given.holder:
		m.conflict(problems.Contradiction, given.sentence, first.sentence, message, name(thing))
	case thing.Place.IsPart:
		m.conflict(problems.SpatialContradiction, given.sentence, thing.Place.Holder.Sentence, message, name(thing))
	default:
		m.conflict(problems.SpatialContradiction, given.sentence, first.sentence, message, name(thing))
	}
}

func outer(instance *model.Instance) *model.Instance {
	if instance.Place.Holder != nil {
		return instance.Place.Holder
	}
	return instance.Place.Region
}

// breakLoops reports anything that is inside itself, and takes it out so that later walks end.
func (m *Model) breakLoops() {
	visitedBy := make([]*model.Instance, len(m.story.Instances))
	for _, start := range m.story.Objects {
		current := start
		for current != nil && visitedBy[current.Index] == nil {
			visitedBy[current.Index] = start
			current = outer(current)
		}
		if current != nil && visitedBy[current.Index] == start && outer(current) != nil {
			m.conflict(problems.IllFounded, current.Sentence, m.of(current).placed,
				"%s would be inside itself.", name(current))
			current.Place.Holder, current.Place.Region = nil, nil
		}
	}
}

// arrange lists contents and parts, and returns the objects in object order.
func (m *Model) arrange() []*model.Instance {
	var roots []*model.Instance
	for _, instance := range m.story.Objects {
		switch holder, region := instance.Place.Holder, instance.Place.Region; {
		case region != nil && is(instance, m.known.Region):
			m.of(region).subregions = append(m.of(region).subregions, instance)
		case holder == nil:
			roots = append(roots, instance)
		case instance.Place.IsPart:
			holder.Place.Parts = append(holder.Place.Parts, instance)
			roots = append(roots, instance)
		default:
			holder.Place.Contents = append(holder.Place.Contents, instance)
		}
	}
	return m.appendTrees(make([]*model.Instance, 0, len(m.story.Objects)), roots)
}

// appendTrees follows each object with its contents, or a region with the regions in it.
func (m *Model) appendTrees(order, roots []*model.Instance) []*model.Instance {
	for _, root := range roots {
		order = m.appendTrees(append(order, root), root.Place.Contents)
		order = m.appendTrees(order, m.of(root).subregions)
	}
	return order
}

// findStart finds where play begins: where the player was put, or else in the first room.
func (m *Model) findStart(player *model.Instance) {
	if player != nil && player.Place.IsPart {
		m.conflict(problems.PlayerIsPart, m.of(player).placed, nil, "The player cannot start as part of %s.", name(player.Place.Holder))
	}
	if player != nil && player.Place.Holder != nil {
		room := player
		for room.Place.Holder != nil {
			room = room.Place.Holder
		}
		if !is(room, m.known.Room) {
			m.conflict(problems.StartsOutsideRooms, m.of(player).placed, nil,
				"The player starts in, on or with %s, which is not in any room.", name(room))
			return
		}
		m.known.StartRoom, m.known.StartHolder = room, player.Place.Holder
		return
	}
	var first *model.Instance
	for _, instance := range m.story.Objects {
		// The story's own rooms are preferred to those of its extensions.
		if is(instance, m.known.Room) && (first == nil || first.Sentence.Extension != nil && instance.Sentence.Extension == nil) {
			first = instance
		}
	}
	m.known.StartRoom, m.known.StartHolder = first, first
	if first == nil {
		m.conflict(problems.NoStartRoom, nil, nil,
			"The story has no rooms, so there is nowhere for play to begin. Add a sentence such as 'The Hall is a room'.")
	}
}
