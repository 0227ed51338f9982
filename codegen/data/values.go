package data

import (
	"slices"
	"strconv"

	"nib/codegen/emit"
	"nib/features"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// Default gives the default value of a kind. For a heap kind it is a handle that must not be written to.
func (g *Generator) Default(kind *kinds.Kind) *inter.Node {
	table := g.Story.Kinds
	switch {
	case kind == nil, kind == table.Object, kind == table.Number, kind == table.TruthState, kind.IsReal():
		return g.Number(0)
	case kind == table.Text:
		return g.Name("EMPTY_TEXT_VALUE")
	case kind.IsObject(), kind.IsEnumerated():
		return g.part(kind, roleDefault, func(name string) *inter.Definition {
			instances := g.instancesOf(kind)
			if len(instances) == 0 {
				return inter.Constant(name, nil)
			}
			first := slices.MinFunc(instances, func(a, b *model.Instance) int { return a.Index - b.Index })
			return inter.Constant(name, g.Entity(first))
		})
	case isDeclared(kind):
		return g.Number(0)
	case kind == table.RulebookOutcome && len(g.Story.Outcomes) > 0:
		return g.Unit.Entity(g.Story.Outcomes[0])
	case kind.Form == kinds.Phrase:
		return g.part(kind, roleDefault, func(name string) *inter.Definition { return g.defaultPhrase(name, kind) })
	case kind.OnHeap() && kind.Form != kinds.Base:
		return g.part(kind, roleDefault, func(name string) *inter.Definition { return g.defaultHandle(name, kind) })
	}
	return g.fromRecord(kind, roleDefault, recordDefault)
}

func (g *Generator) defaultPhrase(name string, kind *kinds.Kind) *inter.Definition {
	routine := inter.Routine(name+"__routine", nil, g.Return(g.Default(kind.Result())))
	if kind.Result().OnHeap() {
		routine.Locals = []string{"result"}
		routine.Body = g.Code("return BlkValueCopy(result, $1);", g.Default(kind.Result()))
	}
	return inter.Array(name, inter.WordArray, g.Name("PHRASE_TY"), g.Define(routine), g.Text("default value of "+kind.String()))
}

// defaultHandle makes a handle that holds the default value of a heap kind.
func (g *Generator) defaultHandle(name string, kind *kinds.Kind) *inter.Definition {
	switch {
	case kind == g.Story.Kinds.Text:
		return g.NewArray(name, inter.WordArray, g.emptyText...)
	case kind.Form == kinds.Combination:
		terms := make([]*inter.Node, len(kind.Terms))
		for index, term := range kind.Terms {
			terms[index] = g.Default(term)
		}
		return inter.Array(name, inter.WordArray, g.Kind(kind), g.block(name, false, terms))
	}
	block := g.Name("EMPTY_BLOCK")
	if record := g.Lookup(g.WeakKind(kind).Text); record != nil && len(record.Entries) > recordDefault {
		if handle := g.Lookup(record.Entries[recordDefault].Text); handle != nil && len(handle.Entries) > 1 {
			block = handle.Entries[1]
		}
	}
	return inter.Array(name, inter.WordArray, g.Kind(kind), block)
}

// block defines the static block of the handle with the given name.
func (g *Generator) block(handle string, own bool, data []*inter.Node) *inter.Node {
	length := g.Number(len(data))
	return g.words(handle+"__block", inter.WordArray, own,
		append([]*inter.Node{g.Name("STATIC_BLOCK"), length, length}, data...)...)
}

// initial gives the first contents of a place: a constant, or the default if that is nil. A handle for plain text or for the
// default is named after the place, since many places may hold the same.
func (g *Generator) initial(value model.Expression, kind *kinds.Kind, owner, place string, own bool) *inter.Node {
	switch text, isText := value.(*model.Text); {
	case isText && kind == g.Story.Kinds.Text && text.Plain != "" && len(text.Items) == 0:
		return g.words(g.Strings.Join(owner, "__", place), inter.WordArray, own, g.PackedText, g.Text(text.Plain))
	case value != nil:
		return g.Constant(value, kind)
	case kind.Is(kinds.Relation): // Unlike a temporary relation, this one says its kind when it is printed.
		block := g.block(g.Strings.Join(owner, "__", place), own, []*inter.Node{g.Name("RelationByHash"), g.Name("RELS_ANONYMOUS"),
			g.Text("anonymous " + kind.String()), nil, nil, nil, nil, nil})
		return g.words(g.Strings.Join(owner, "__", place), inter.WordArray, own, g.Kind(kind), block)
	case kind.OnHeap():
		return g.Define(g.defaultHandle(g.Strings.Join(owner, "__", place), kind).Described("", own))
	}
	return g.Default(kind)
}

// List gives a constant list or combination, in a handle of its own.
func (g *Generator) List(list *model.List, kind *kinds.Kind) *inter.Node {
	if !kind.Is(kinds.List) && !kind.Is(kinds.Combination) || !kind.IsDefinite() {
		kind = list.Kind()
	}
	return g.Lazy("List", g.Story.Text.String(list.Span()), func(name string) *inter.Definition {
		block := g.Name("EMPTY_BLOCK")
		if len(list.Entries) > 0 {
			entries := make([]*inter.Node, len(list.Entries))
			for index, entry := range list.Entries {
				entries[index] = g.Constant(entry, kind.Terms[min(index, len(kind.Terms)-1)])
			}
			block = g.block(name, true, entries)
		}
		return inter.Array(name, inter.WordArray, g.Kind(kind), block).Described("", true)
	})
}

// declareVariables promises the variables that have names in Inform 6. The run-time's own definition stands unless the
// source gives the variable a value, or it needs a handle.
func (g *Generator) declareVariables() {
	for _, variable := range g.Story.Variables {
		if variable.Identifier == "" || g.IsBuiltIn(variable.Identifier) {
			continue
		}
		precedence := inter.Fallback
		if variable.Initial != nil || variable.Kind.OnHeap() {
			precedence = inter.Generated
		}
		// A text was once a single word, so a story could declare its place without the handle that it now needs.
		if variable.Kind == g.Story.Kinds.Text && emit.IsOwn(variable.Sentence) && g.Story.Allows(features.TextAsString) {
			precedence = inter.Replacement
		}
		g.Program.Declare(variable.Identifier, precedence, 0, inter.Func(func() *inter.Definition {
			return g.global(variable.Identifier, variable).Described("", emit.IsOwn(variable.Sentence))
		}))
	}
}

// Global gives the place of a global variable, or the value of a named constant.
func (g *Generator) Global(variable *model.Variable) *inter.Node {
	if variable.Identifier != "" {
		return g.Name(variable.Identifier)
	}
	if g.globals.Get(variable) == nil {
		g.globals.Set(variable, g.lazy("Var", variable, func(name string) *inter.Definition {
			definition := g.global(name, variable)
			if variable.Constant {
				definition.Sort = inter.SortConstant
			}
			return definition
		}))
	}
	return g.globals.Get(variable)
}

func (g *Generator) global(name string, variable *model.Variable) *inter.Definition {
	return inter.Global(name, g.initial(variable.Initial, variable.Kind, name, "value", emit.IsOwn(variable.Sentence)))
}

// firstColumnID leaves room below it for columns to be given by position.
const firstColumnID = 100

func (g *Generator) table(name string, table *model.Table) *inter.Definition {
	own := emit.IsOwn(table.Sentence)
	blank := g.Name("TABLE_NOVALUE")
	entries := []*inter.Node{g.Number(len(table.Columns))}
	for position, column := range table.Columns {
		heading := g.Entity(column.Column)
		if column.Kind == g.Story.Kinds.Topic {
			heading = g.Binary(inter.OpPlus, heading, g.Name("TB_COLUMN_TOPIC"))
		}
		if table.DefinesValues {
			heading = g.Binary(inter.OpPlus, heading, g.Name("TB_COLUMN_DONTSORTME"))
		}
		cells := append(make([]*inter.Node, 0, table.Rows+2), heading, g.Kind(column.Kind))
		for row := range table.Rows {
			if row < len(column.Cells) && column.Cells[row] != nil {
				cells = append(cells, g.Constant(column.Cells[row], column.Kind))
			} else {
				cells = append(cells, blank)
			}
		}
		entries = append(entries, g.Define(inter.Array(name+"__"+strconv.Itoa(position+1), inter.TableArray, cells...).Described("", own)))
	}
	return inter.Array(name, inter.WordArray, append(entries, g.Text(table.Name))...)
}

func (g *Generator) tableOfTables() *inter.Definition {
	return inter.Array("", inter.TableArray, append([]*inter.Node{g.Name("TheEmptyTable")}, entities(g, g.Story.Tables)...)...)
}

// columnKinds pairs the id of each column with the kind of its cells.
func (g *Generator) columnKinds() *inter.Definition {
	var entries []*inter.Node
	for _, table := range g.Story.Tables {
		for _, column := range table.Columns {
			entries = append(entries, g.Entity(column.Column), g.Kind(column.Kind))
		}
	}
	return inter.Array("", inter.TableArray, entries...)
}
