package remote

import "math"

// Columns is the number of characters that fit across a window of some width.
func (t Type) Columns(pixels int) int {
	return max(0, int(float64(pixels-t.MarginX)/t.Width))
}

// Rows is the number of lines that fit in a window of some height.
func (t Type) Rows(pixels int) int {
	return max(0, int(float64(pixels-t.MarginY)/t.Height))
}

// Across is the width of a window that holds some columns. One that holds none has no margins either.
func (t Type) Across(columns int) int {
	return int(math.Ceil(float64(columns)*t.Width)) + t.MarginX*min(columns, 1)
}

// Down is the height of a window that holds some rows.
func (t Type) Down(rows int) int {
	return int(math.Ceil(float64(rows)*t.Height)) + t.MarginY*min(rows, 1)
}
