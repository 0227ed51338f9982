package index

import (
	"math"
	"strings"

	"nib/model"
)

// cell is a place on the map's grid, or a step between two. Y grows southwards.
type cell struct{ x, y int }

func (c cell) plus(step cell) cell { return cell{c.x + step.x, c.y + step.y} }

func (c cell) minus(other cell) cell { return cell{c.x - other.x, c.y - other.y} }

// link is a way from one room to another, perhaps through a door.
type link struct {
	from, to, direction, door *model.Instance
	// step is zero for a direction that is not on the compass.
	step cell
}

type layout struct {
	rooms  []*model.Instance
	links  []link
	cells  map[*model.Instance]cell
	joined map[*model.Instance][]link
}

func compassStep(name string) cell {
	var step cell
	name = strings.ToLower(name)
	if rest, found := strings.CutPrefix(name, "north"); found {
		name, step.y = rest, -1
	} else if rest, found := strings.CutPrefix(name, "south"); found {
		name, step.y = rest, 1
	}
	switch name {
	case "east":
		step.x = 1
	case "west":
		step.x = -1
	case "":
	default:
		return cell{}
	}
	return step
}

func layOut(story *model.Story) *layout {
	plan := &layout{cells: map[*model.Instance]cell{}, joined: map[*model.Instance][]link{}}
	if story.Known.Room == nil {
		return plan
	}
	plan.rooms = story.Facts(story.Known.Room).Instances
	steps := map[*model.Instance]cell{}
	for _, direction := range story.Directions {
		steps[direction] = compassStep(direction.Name)
	}
	for _, hint := range story.Publication.MapHints {
		switch {
		case hint.Direction == nil:
		case hint.Other == nil:
			steps[hint.Subject] = steps[hint.Direction]
		default:
			plan.join(link{from: hint.Other, to: hint.Subject, step: steps[hint.Direction]})
		}
	}
	for _, room := range plan.rooms {
		for _, exit := range room.Place.Exits {
			way := link{from: room, to: exit.To, direction: exit.Direction, step: steps[exit.Direction]}
			if way.to != nil && !way.to.Kind.Within(story.Known.Room) {
				way.door, way.to = way.to, beyond(way.to, room)
			}
			if way.to != nil {
				plan.links = append(plan.links, way)
				plan.join(way)
			}
		}
	}
	plan.placeAll()
	return plan
}

// beyond gives the room on the other side of a door, or nil.
func beyond(door, room *model.Instance) *model.Instance {
	for _, side := range door.Place.Sides {
		if side.To != room {
			return side.To
		}
	}
	for _, value := range door.Values {
		if other, ok := model.EntityOf[*model.Instance](value.Value); ok && value.Property.Identifier == "door_to" {
			return other
		}
	}
	return nil
}

func (l *layout) join(way link) {
	l.joined[way.from] = append(l.joined[way.from], way)
	l.joined[way.to] = append(l.joined[way.to], link{from: way.to, to: way.from, step: cell{}.minus(way.step)})
}

// group is some rooms and the cells that they stand in.
type group struct {
	rooms []*model.Instance
	taken map[cell]bool
}

// placeAll lays out each island of connected rooms, and sets the islands in rows.
func (l *layout) placeAll() {
	width := int(math.Sqrt(float64(len(l.rooms)))*1.5) + 2
	var corner cell
	rowHeight := 0
	for _, room := range l.rooms {
		if _, placed := l.cells[room]; placed {
			continue
		}
		island := l.island(room)
		low, high := l.bounds(island.rooms)
		if corner.x > 0 && corner.x+high.x-low.x >= width {
			corner, rowHeight = cell{0, corner.y + rowHeight}, 0
		}
		l.shift(island.rooms, corner.minus(low))
		corner.x += high.x - low.x + 1
		rowHeight = max(rowHeight, high.y-low.y+1)
	}
}

// island places every room that can be reached from one, setting each area beside the room that leads to it.
func (l *layout) island(start *model.Instance) group {
	whole := l.area(start)
	for next := 0; next < len(whole.rooms); next++ {
		room := whole.rooms[next]
		for _, way := range l.joined[room] {
			if _, placed := l.cells[way.to]; placed {
				continue
			}
			area := l.area(way.to)
			wanted := l.cells[room].plus(cell{1, 0})
			if way.direction != nil && strings.EqualFold(way.direction.Name, "up") {
				wanted.y--
			} else if way.direction != nil && strings.EqualFold(way.direction.Name, "down") {
				wanted.y++
			}
			l.shift(area.rooms, nearest(wanted, func(at cell) bool { return l.fits(area, at, whole.taken) }))
			for _, added := range area.rooms {
				whole.taken[l.cells[added]] = true
			}
			whole.rooms = append(whole.rooms, area.rooms...)
		}
	}
	return whole
}

// area places the rooms that compass directions join to one, which goes at the origin.
func (l *layout) area(start *model.Instance) group {
	area := group{rooms: []*model.Instance{start}, taken: map[cell]bool{{}: true}}
	l.cells[start] = cell{}
	for next := 0; next < len(area.rooms); next++ {
		for _, way := range l.joined[area.rooms[next]] {
			if _, placed := l.cells[way.to]; placed || way.step == (cell{}) {
				continue
			}
			at := nearest(l.cells[way.from].plus(way.step), func(at cell) bool { return !area.taken[at] })
			l.cells[way.to], area.taken[at] = at, true
			area.rooms = append(area.rooms, way.to)
		}
	}
	return area
}

func (l *layout) fits(area group, offset cell, taken map[cell]bool) bool {
	for _, room := range area.rooms {
		if taken[l.cells[room].plus(offset)] {
			return false
		}
	}
	return true
}

// nearest searches outwards in diamonds for a cell that is acceptable.
func nearest(centre cell, acceptable func(cell) bool) cell {
	for distance := 0; ; distance++ {
		for y := -distance; y <= distance; y++ {
			x := distance - max(y, -y)
			for _, at := range []cell{centre.plus(cell{x, y}), centre.plus(cell{-x, y})} {
				if acceptable(at) {
					return at
				}
			}
		}
	}
}

func (l *layout) shift(rooms []*model.Instance, offset cell) {
	for _, room := range rooms {
		l.cells[room] = l.cells[room].plus(offset)
	}
}

func (l *layout) bounds(rooms []*model.Instance) (low, high cell) {
	low, high = l.cells[rooms[0]], l.cells[rooms[0]]
	for _, room := range rooms {
		at := l.cells[room]
		low = cell{min(low.x, at.x), min(low.y, at.y)}
		high = cell{max(high.x, at.x), max(high.y, at.y)}
	}
	return low, high
}
