package index

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/model"
)

// The sizes of the drawing, in pixels.
const (
	cellWidth, cellHeight = 156.0, 100.0
	roomWidth, roomHeight = 108.0, 54.0
	lineHeight            = 14.0
	lettersPerLine        = 15
	linesPerRoom          = 3
	regionColours         = 8
)

type point struct{ x, y float64 }

func (l *layout) centre(room *model.Instance) point {
	at := l.cells[room]
	return point{(float64(at.x) + 0.5) * cellWidth, (float64(at.y) + 0.5) * cellHeight}
}

// drawMap gives an SVG picture of the rooms, with a key.
func drawMap(story *model.Story) string {
	plan := layOut(story)
	if len(plan.rooms) == 0 {
		return ""
	}
	_, high := plan.bounds(plan.rooms)
	var out strings.Builder
	fmt.Fprintf(&out, `<div class="map"><svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="Map" width="%.0f" height="%.0f">
<defs><marker id="arrow" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 0L10 5L0 10z"/></marker></defs>
`, float64(high.x+1)*cellWidth, float64(high.y+1)*cellHeight)
	plan.drawLinks(&out)
	var regions []*model.Instance
	for _, room := range plan.rooms {
		class := "room"
		if region := room.Place.Region; region != nil {
			if !slices.Contains(regions, region) {
				regions = append(regions, region)
			}
			class += fmt.Sprintf(" region%d", slices.Index(regions, region)%regionColours)
		}
		if room == story.Known.StartRoom {
			class += " start"
		}
		plan.drawRoom(&out, room, class)
	}
	out.WriteString("</svg></div>\n<p class=\"key\">")
	for index, region := range regions {
		fmt.Fprintf(&out, `<a class="region%d" href="#%s">%s</a> `, index%regionColours, anchorOf(region), html.EscapeString(nameOf(region)))
	}
	out.WriteString("Play begins in the bold room. A square is a door, an arrow is one-way, and a dashed line is off the " +
		"compass.</p>\n")
	return out.String()
}

func (l *layout) drawRoom(out *strings.Builder, room *model.Instance, class string) {
	centre := l.centre(room)
	fmt.Fprintf(out, `<a href="#%s" class="%s"><title>%s</title><rect x="%.0f" y="%.0f" width="%.0f" height="%.0f" rx="6"/>`,
		anchorOf(room), class, html.EscapeString(nameOf(room)), centre.x-roomWidth/2, centre.y-roomHeight/2, roomWidth, roomHeight)
	lines := wrap(nameOf(room))
	for index, line := range lines {
		y := centre.y + (float64(index)-float64(len(lines)-1)/2)*lineHeight
		fmt.Fprintf(out, `<text x="%.0f" y="%.0f">%s</text>`, centre.x, y, html.EscapeString(line))
	}
	out.WriteString("</a>\n")
}

// wrap breaks a name into the lines that fit a room, cutting it short if it must.
func wrap(name string) []string {
	var lines []string
	for word := range strings.FieldsSeq(name) {
		last := len(lines) - 1
		if last >= 0 && (last == linesPerRoom-1 || utf8.RuneCountInString(lines[last]+word) < lettersPerLine) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for index, line := range lines {
		if letters := []rune(line); len(letters) > lettersPerLine {
			lines[index] = string(letters[:lettersPerLine-1]) + "…"
		}
	}
	return lines
}

// drawLinks draws a way and its way back as one line.
func (l *layout) drawLinks(out *strings.Builder) {
	type ends struct{ from, to *model.Instance }
	undrawn := map[ends][]link{}
	for _, way := range l.links {
		undrawn[ends{way.from, way.to}] = append(undrawn[ends{way.from, way.to}], way)
	}
	connected := map[ends]bool{}
	for pair := range undrawn {
		connected[pair] = true
	}
	for _, way := range l.links {
		forth, back := ends{way.from, way.to}, ends{way.to, way.from}
		at := slices.Index(undrawn[forth], way)
		if at < 0 {
			continue
		}
		undrawn[forth] = slices.Delete(undrawn[forth], at, at+1)
		arrival := cell{}.minus(way.step)
		if returns := undrawn[back]; len(returns) > 0 {
			at = max(0, slices.IndexFunc(returns, func(other link) bool { return other.step == arrival }))
			arrival = returns[at].step
			undrawn[back] = slices.Delete(returns, at, at+1)
		}
		l.drawLink(out, way, arrival, !connected[back])
	}
}

// edge gives where a line meets a room, and a point that it heads for from there.
func (l *layout) edge(room, other *model.Instance, step cell) (at, towards point) {
	centre := l.centre(room)
	heading := point{float64(step.x), float64(step.y)}
	if step == (cell{}) {
		// Off-compass lines leave a little to one side, clear of any compass line between the same rooms.
		apart := l.cells[other].minus(l.cells[room])
		longest := math.Max(1, math.Max(math.Abs(float64(apart.x)), math.Abs(float64(apart.y))))
		heading = point{float64(apart.x) / longest, float64(apart.y) / longest}
		if apart.x == 0 {
			heading.x = 0.5
		} else if apart.y == 0 {
			heading.y = 0.5
		}
	}
	at = point{centre.x + heading.x*roomWidth/2, centre.y + heading.y*roomHeight/2}
	return at, point{at.x + heading.x*(cellWidth-roomWidth)/2, at.y + heading.y*(cellHeight-roomHeight)/2}
}

func (l *layout) drawLink(out *strings.Builder, way link, arrival cell, oneWay bool) {
	start, afterStart := l.edge(way.from, way.to, way.step)
	end, beforeEnd := l.edge(way.to, way.from, arrival)
	offCompass := way.step == cell{}
	fmt.Fprintf(out, `<path class="way%s" d="M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0f"%s><title>%s</title></path>`,
		when(offCompass, " dashed"), start.x, start.y, afterStart.x, afterStart.y, beforeEnd.x, beforeEnd.y, end.x, end.y,
		when(oneWay, ` marker-end="url(#arrow)"`),
		html.EscapeString(way.direction.Name+" from "+nameOf(way.from)+" to "+nameOf(way.to)))
	middle := point{(start.x + 3*afterStart.x + 3*beforeEnd.x + end.x) / 8, (start.y + 3*afterStart.y + 3*beforeEnd.y + end.y) / 8}
	if way.door != nil {
		fmt.Fprintf(out, `<a href="#%s"><title>%s</title><rect class="door" x="%.0f" y="%.0f" width="10" height="10"/></a>`,
			anchorOf(way.door), html.EscapeString(nameOf(way.door)), middle.x-5, middle.y-5)
		middle.y -= lineHeight
	}
	if offCompass {
		fmt.Fprintf(out, `<text class="direction" x="%.0f" y="%.0f">%s</text>`, middle.x, middle.y, html.EscapeString(way.direction.Name))
	}
	out.WriteByte('\n')
}
