package rulebooks

import (
	"nib/codegen/emit"
	"nib/inter"
	"nib/model"
)

// Generator implements emit.Rulebooks.
type Generator struct {
	*emit.Unit
	// made has the names of the records that have been promised so far.
	made map[model.Entity]*inter.Node
	sets map[*model.VariableSet]string
}

// New makes a generator for a unit.
func New(unit *emit.Unit) *Generator {
	return &Generator{Unit: unit, made: make(map[model.Entity]*inter.Node, len(unit.Story.Responses)+len(unit.Story.Rulebooks)), sets: map[*model.VariableSet]string{}}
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
	name, found := g.made[entity]
	if !found {
		name = g.Name(g.promise(entity))
		g.made[entity] = name
	}
	return name
}

func (g *Generator) promise(entity model.Entity) string {
	declared := entity.Declared()
	switch named := entity.(type) {
	case *model.Rulebook:
		return g.promiseNumber("Rulebook", declared)
	case *model.Activity:
		return g.promiseNumber("Activity", declared)
	case *model.Response:
		return g.promiseResponse(named)
	case *model.Outcome:
		name := g.NewName("Outcome", declared.Name)
		g.deferArray(name, inter.WordArray, func() []*inter.Node {
			return []*inter.Node{g.Text(declared.Name), g.Number(0)}
		})
		return name
	}
	panic("rulebooks: " + declared.Name + " is not a rulebook, activity, outcome or response")
}

func (g *Generator) promiseNumber(prefix string, declared *model.Declaration) string {
	name := declared.Identifier
	if name == "" {
		name = g.NewName(prefix, declared.Name)
	}
	g.Defer(name, func() *inter.Definition { return inter.Constant(name, g.Number(declared.Index)) })
	return name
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
