// Package display is where a story's text goes and its input comes from: one scrolling text, and above it,
// where the device allows, some rows of status. Both virtual machines print through it.
//
// This package is internal to nib and is not offered as an API.
package display

import "errors"

// Keys that stand for no character. The rest are reported as their characters.
const (
	KeyLeft rune = -2 - iota
	KeyRight
	KeyUp
	KeyDown
	KeyReturn
	KeyDelete
	KeyEscape
	KeyTab
	KeyPageUp
	KeyPageDown
	KeyHome
	KeyEnd
)

// KeyFunction1 is the first of twelve function keys, whose numbers run downwards.
const KeyFunction1 rune = -17

// A Layout says what a Display can show besides the scrolling text.
type Layout uint8

// The layouts, from the poorest to the richest.
const (
	TextOnly   Layout = iota
	WithStatus        // grids go in the status rows
	WithPanes         // so do small windows of text, such as a boxed quotation
)

// ErrResized interrupts a read when the size has changed. Reading again carries on with what had been typed.
var ErrResized = errors.New("the display has changed its size")

// A Display shows a story and takes the player's input. Reading returns io.EOF when the input has ended.
type Display interface {
	// Size is measured in characters.
	Size() (width, height int)
	Layout() Layout
	Print(character rune, style Style)
	Clear()
	ShowStatus(rows [][]Cell)
	// ReadLine reads a line whose beginning, if any, has just been printed. It returns the whole line.
	ReadLine(begun string) (string, error)
	ReadKey() (rune, error)
	// Close writes out what is pending, and reports any failure to write.
	Close() error
}

// Say prints the player's own words, as opposed to the story's.
func Say(screen Display, text string) {
	for _, character := range text {
		screen.Print(character, 0)
	}
}

// A Cell is one character of a Grid.
type Cell struct {
	Character rune
	Link      uint32
	Style     Style
}

// A Grid is a window of fixed cells with a cursor, as used for status lines and menus.
type Grid struct {
	Rows        [][]Cell
	Width       int
	Column, Row int
	// Link is the hyperlink of what is printed next, and Blank the style of an empty cell.
	Link  uint32
	Blank Style
}

// Resize keeps whatever still fits.
func (g *Grid) Resize(width, height int) {
	rows := make([][]Cell, height)
	for i := range rows {
		rows[i] = make([]Cell, width)
		g.blank(rows[i])
		if i < len(g.Rows) {
			copy(rows[i], g.Rows[i])
		}
	}
	g.Rows = rows
	g.Width = width
}

// Clear blanks the grid and sends the cursor home.
func (g *Grid) Clear() {
	for _, row := range g.Rows {
		g.blank(row)
	}
	g.Column = 0
	g.Row = 0
}

// Print writes at the cursor, and drops what falls below the last row.
func (g *Grid) Print(character rune, style Style) {
	if character == '\n' || g.Column >= g.Width {
		g.Column = 0
		g.Row++
	}
	if character == '\n' || g.Row >= len(g.Rows) || g.Width == 0 {
		return
	}
	g.Rows[g.Row][g.Column] = Cell{character, g.Link, style}
	g.Column++
}

func (g *Grid) blank(row []Cell) {
	for i := range row {
		row[i] = Cell{Character: ' ', Style: g.Blank}
	}
}
