package spatial

import (
	"slices"

	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// connection is one assertion about the map. It leads nowhere if to is nil.
type connection struct {
	from, direction, to *model.Instance
	twoWay              bool
	sentence            *sentences.Sentence
}

// exit is a way out of a room or a door.
type exit struct {
	model.Exit
	// implied is set on a way back that no sentence states.
	implied bool
	// described is set if that is the way back from a description, as in "a door north of the Hall".
	described bool
	sentence  *sentences.Sentence
}

// Connect records that going in a direction from one place leads to another,
// which may be nil. If twoWay is set, the opposite direction probably leads back.
func (m *Model) Connect(from, direction, to *model.Instance, twoWay bool, sentence *sentences.Sentence) {
	m.connections = append(m.connections, connection{from, direction, to, twoWay, sentence})
	noteFirst(&m.of(from).onMap, sentence)
	if to != nil {
		noteFirst(&m.of(to).onMap, sentence)
	}
}

// drawExits gives each room and door its ways out, stated or implied.
func (m *Model) drawExits(properties Properties) {
	for _, given := range m.connections {
		if !m.checkOnMap(given.from, given) || given.to != nil && !m.checkOnMap(given.to, given) {
			continue
		}
		m.addExit(given.from, exit{Exit: model.Exit{Direction: given.direction, To: given.to}, sentence: given.sentence})
		back := properties.Opposite(given.direction)
		if given.to != nil && back != nil && (given.twoWay || is(given.to, m.known.Door) || is(given.from, m.known.Door)) {
			m.addExit(given.to, exit{model.Exit{Direction: back, To: given.from}, true, !given.twoWay, given.sentence})
		}
	}
}

func (m *Model) buildMap(properties Properties) {
	for _, instance := range m.story.Objects {
		if is(instance, m.known.Door) {
			m.hangDoor(instance, properties)
		}
	}
	for _, instance := range m.story.Objects {
		if is(instance, m.known.Room) {
			m.publishExits(instance)
		}
	}
}

func (m *Model) checkOnMap(place *model.Instance, given connection) bool {
	if is(place, m.known.Room) || is(place, m.known.Door) {
		return true
	}
	if is(place, m.known.Region) {
		m.conflict(problems.RegionRelated, given.sentence, nil, "%s is a region, and only rooms and doors can be joined on "+
			"the map. If the direction is part of a name, use 'called'.", name(place))
	} else if is(place, m.known.Supporter) && place.Sentence == given.sentence {
		m.conflict(problems.BothRoomAndSupporter, given.sentence, nil,
			"%s is on the map, so it is a room, but it also has something on it.", name(place))
	} else {
		m.conflict(problems.BadMapCell, given.sentence, place.Sentence,
			"%s is of the kind '%v', and only rooms and doors can be joined on the map.", name(place), place.Kind)
	}
	return false
}

// addExit lets a stated exit overrule an implied one. Of two that are implied, the first stands.
func (m *Model) addExit(from *model.Instance, added exit) {
	facts := m.of(from)
	index := slices.IndexFunc(facts.exits, func(other exit) bool { return other.Direction == added.Direction })
	if index < 0 {
		facts.exits = append(facts.exits, added)
		return
	}
	switch earlier := facts.exits[index]; {
	case earlier.implied && !added.implied:
		facts.exits[index] = added
	case !added.implied && earlier.To != added.To:
		m.conflict(problems.Contradiction, added.sentence, earlier.sentence,
			"Going %s from %s cannot lead to two different places.", added.Direction.Name, name(from))
	}
}

func (m *Model) publishExits(room *model.Instance) {
	for _, way := range m.of(room).exits {
		if way.To == nil {
			continue
		}
		room.Place.Exits = append(room.Place.Exits, way.Exit)
		if !is(way.To, m.known.Door) || len(way.To.Place.Sides) == 0 {
			continue
		}
		if !slices.ContainsFunc(way.To.Place.Sides, func(side model.Exit) bool { return side.To == room }) {
			code := problems.RoomMissingDoor
			if len(way.To.Place.Sides) == 1 {
				code = problems.RoomTwistyDoor
			}
			m.conflict(code, way.sentence, nil,
				"%s leads to the door %s, but neither side of that door leads back.", name(room), name(way.To))
		}
	}
}

// hangDoor finds the one or two rooms that a door is in.
func (m *Model) hangDoor(door *model.Instance, properties Properties) {
	facts := m.of(door)
	exits := slices.DeleteFunc(facts.exits, func(way exit) bool { return way.To == nil })
	// Inform gives a description no way back, which it lets pass only if the door has some other way into that room.
	if len(exits) == 2 && exits[0].To == exits[1].To && exits[0].described && !exits[1].described {
		exits = exits[1:]
	}
	switch {
	case len(exits) == 0:
		m.conflict(problems.DoorUnconnected, door.Sentence, nil,
			"The door %s is not joined to any room. Say which way it lies from one.", name(door))
		return
	case len(exits) > 2:
		m.conflict(problems.DoorOverconnected, exits[2].sentence, exits[0].sentence,
			"The door %s is joined to more than two places.", name(door))
		return
	case len(exits) == 2 && properties.Destination(door) != nil:
		m.conflict(problems.BothWaysDoor, exits[1].sentence, door.Sentence,
			"The door %s has two sides on the map, so it cannot also have a room 'through' it.", name(door))
	}
	for _, way := range exits {
		if !is(way.To, m.known.Room) {
			m.conflict(problems.DoorToNonRoom, way.sentence, nil,
				"The door %s must lead to a room, and %s is not one.", name(door), name(way.To))
			return
		}
		door.Place.Sides = append(door.Place.Sides, model.Exit{Direction: m.directionInto(door, way, properties), To: way.To})
	}
	holder := door.Place.Holder
	if holder != nil && holder != exits[0].To && holder != exits[len(exits)-1].To {
		m.conflict(problems.DoorInThirdRoom, facts.placed, nil,
			"The door %s is in %s, but the map does not join the two.", name(door), name(holder))
	}
	if len(exits) == 1 {
		door.Place.Holder = exits[0].To
	}
}

// directionInto gives the direction that leads into a door from the room that one of its exits leads to.
func (m *Model) directionInto(door *model.Instance, out exit, properties Properties) *model.Instance {
	back := properties.Opposite(out.Direction)
	var found *model.Instance
	for _, way := range m.of(out.To).exits {
		if way.To == door && (found == nil || way.Direction == back) {
			found = way.Direction
		}
	}
	if found == nil {
		return back
	}
	return found
}
