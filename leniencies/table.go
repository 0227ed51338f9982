package leniencies

// The leniencies.
const (
	// Layout
	SpacedTable Leniency = iota

	count
)

var table = [count]Entry{
	SpacedTable: {"a table whose columns are set apart by spaces", "Put a tab between each two columns."},
}
