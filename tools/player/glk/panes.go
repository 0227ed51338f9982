package glk

import (
	"slices"

	"nib/tools/player/display"
)

// The display has one scrolling text, which goes to the largest window of text. A smaller one above or below that is
// a pane, and is drawn among the status rows. One at the side has no rows to itself, so it shares the scrolling text.

func (l *Library) chooseMain() {
	l.main = nil
	for _, entry := range l.windows {
		if w := entry.object; w.kind == bufferWindow && (l.main == nil || w.width*w.height > l.main.width*l.main.height) {
			l.main = w
		}
	}
	if l.page != nil {
		l.page.Main = l.main.handle()
	} else if l.main != nil {
		// A pane that has grown brings its text with it.
		for _, cell := range l.main.text {
			l.display.Print(cell.Character, cell.Style)
		}
		l.main.text = nil
	}
}

func (l *Library) isPane(w *window) bool {
	return w != l.main && w.kind == bufferWindow && w.width == l.root.width && l.display.Layout() == display.WithPanes
}

func (l *Library) show(w *window, character rune) {
	l.refusals = 0
	switch {
	case l.isUnseen(w):
	case w.kind != bufferWindow:
		w.grid.Print(character, w.style)
	case l.page != nil:
		l.page.Put(w.id, character, w.style, w.grid.Link)
	case l.isPane(w):
		w.text = append(w.text, display.Cell{Character: character, Style: w.style})
	default:
		l.display.Print(character, w.style)
	}
}

// statusRows gathers the rows of every grid and pane, top to bottom, in reverse video unless they have colours.
func (l *Library) statusRows(w *window, rows [][]display.Cell) [][]display.Cell {
	switch {
	case w == nil:
		return rows
	case w.kind == pairWindow && w.method&splitAfter != 0:
		return l.statusRows(w.constrained, l.statusRows(w.other, rows))
	case w.kind == pairWindow:
		return l.statusRows(w.other, l.statusRows(w.constrained, rows))
	}
	own := w.grid.Rows
	if l.isPane(w) {
		own = w.lastLines()
	}
	for _, row := range own {
		reversed := slices.Repeat([]display.Cell{{Character: ' ', Style: display.Reverse}}, w.width)
		for column, cell := range row {
			reversed[column] = display.Cell{Character: cell.Character, Style: cell.Style.With(display.Reverse, cell.Style.Paper() == 0 || cell.Style&display.Reverse != 0)}
		}
		rows = append(rows, reversed)
	}
	return rows
}

// lastLines wraps a pane's text, and gives as much of its end as fits.
func (w *window) lastLines() [][]display.Cell {
	var lines [][]display.Cell
	for rest := w.text; len(rest) > 0 && w.width > 0; {
		end, next := min(len(rest), w.width), min(len(rest), w.width)
		for i, cell := range rest[:min(len(rest), w.width+1)] {
			if cell.Character == '\n' || cell.Character == ' ' && len(rest) > w.width {
				end, next = i, i+1
			}
			if cell.Character == '\n' {
				break
			}
		}
		lines, rest = append(lines, rest[:end]), rest[next:]
	}
	return lines[max(len(lines)-w.height, 0):]
}
