package data

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// definingColumn gives the table column in which the values of an enumeration keep a property, or nil.
// A table that defines values goes on holding their properties, so that changing either changes both.
func (g *Generator) definingColumn(kind *kinds.Kind, property *model.Property) *inter.Node {
	values := g.instancesOf(kind)
	for _, table := range g.Story.Tables {
		if !table.DefinesValues || !listsExactly(table.Columns[0], values) {
			continue
		}
		for position, column := range table.Columns {
			if position > 0 && column.CanStore(property) && strings.EqualFold(column.Column.Name, property.Name) &&
				fills(column, len(values)) {
				name := g.Entity(table).Text
				g.Lookup(name) // Making the table makes its columns.
				return g.Name(name + "__" + strconv.Itoa(position+1))
			}
		}
	}
	return nil
}

func listsExactly(column *model.TableColumn, values []*model.Instance) bool {
	if !fills(column, len(values)) {
		return false
	}
	for row, value := range values {
		if listed, _ := model.EntityOf[*model.Instance](column.Cells[row]); listed != value {
			return false
		}
	}
	return true
}

func fills(column *model.TableColumn, rows int) bool {
	for row := range rows {
		if row >= len(column.Cells) || column.Cells[row] == nil {
			return false
		}
	}
	return true
}
