package display

import "nib/tools/player/checkpoint"

// Checkpoint codes a grid.
func (g *Grid) Checkpoint(c *checkpoint.Coder) {
	checkpoint.List(c, &g.Rows, func(row *[]Cell) { CheckpointCells(c, row) })
	checkpoint.Numbers(c, &g.Width, &g.Column, &g.Row)
	checkpoint.Numbers(c, &g.Link)
	checkpoint.Numbers(c, &g.Blank)
}

// CheckpointCells codes a row of cells.
func CheckpointCells(c *checkpoint.Coder, cells *[]Cell) {
	checkpoint.List(c, cells, func(cell *Cell) {
		checkpoint.Numbers(c, &cell.Character)
		checkpoint.Numbers(c, &cell.Link)
		checkpoint.Numbers(c, &cell.Style)
	})
}
