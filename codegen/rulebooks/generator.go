package rulebooks

import (
	"nib/codegen/emit"
	"nib/inter"
	"nib/model"
)

// Generator implements emit.Rulebooks.
type Generator struct {
	*emit.Unit
	// These have the names of the records that have been promised so far.
	rulebooks model.ByIndex[*model.Rulebook, *inter.Node]
	responses model.ByIndex[*model.Response, *inter.Node]
	others    map[*model.Declaration]*inter.Node
	sets      map[*model.VariableSet]string
}

// New makes a generator for a unit.
func New(unit *emit.Unit) *Generator {
	return &Generator{Unit: unit, others: map[*model.Declaration]*inter.Node{}, sets: map[*model.VariableSet]string{}}
}

// Declare promises the names that the run-time refers to.
func (g *Generator) Declare() {
	g.declareRulebooks()
	g.declareActivities()
	g.declareRuleNames()
	g.declareResponses()
}

// Entity is the value of a rulebook, activity, outcome or response.
func (g *Generator) Entity(entity model.Entity) *inter.Node {
	declared := entity.Declared()
	switch named := entity.(type) {
	case *model.Rulebook:
		if g.rulebooks.Get(named) == nil {
			g.rulebooks.Set(named, g.promiseNumber("Rulebook", declared))
		}
		return g.rulebooks.Get(named)
	case *model.Response:
		if g.responses.Get(named) == nil {
			g.responses.Set(named, g.promiseResponse(named))
		}
		return g.responses.Get(named)
	case *model.Activity:
		if g.others[declared] == nil {
			g.others[declared] = g.promiseNumber("Activity", declared)
		}
	case *model.Outcome:
		if g.others[declared] == nil {
			g.others[declared] = g.Lazy("Outcome", declared.Name, func(name string) *inter.Definition {
				return g.NewArray(name, inter.WordArray, g.Text(declared.Name), g.Number(0))
			})
		}
	}
	return g.others[declared]
}

func (g *Generator) promiseNumber(prefix string, declared *model.Declaration) *inter.Node {
	name := declared.Identifier
	if name == "" {
		name = g.NewName(prefix, declared.Name)
	}
	return g.Promise(name, func(string) *inter.Definition { return g.NewConstant(name, g.Number(declared.Index)) })
}

func (g *Generator) deferArray(name string, layout inter.Layout, entries func() []*inter.Node) {
	g.Defer(name, func() *inter.Definition { return g.array(name, layout, entries()) })
}

// array pads what Inform 6 would misread: a lone entry is taken for a length.
func (g *Generator) array(name string, layout inter.Layout, entries []*inter.Node) *inter.Definition {
	if layout == inter.TableArray {
		entries = append([]*inter.Node{g.Number(len(entries))}, entries...)
	}
	for len(entries) < 2 {
		entries = append(entries, g.Number(0))
	}
	return inter.Array(name, inter.WordArray, entries...)
}
