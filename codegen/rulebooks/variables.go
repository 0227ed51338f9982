package rulebooks

import (
	"slices"

	"nib/inter"
	"nib/model"
)

// Shared is the place of a shared variable.
func (g *Generator) Shared(variable *model.Variable) *inter.Node {
	return g.Builder.Lookup(g.Variables(variable.Set), g.Number(slices.Index(held(variable.Set), variable)+1))
}

// Variables is the record of a set of shared variables, or zero if there is nothing in it.
func (g *Generator) Variables(set *model.VariableSet) *inter.Node {
	name, found := g.sets[set]
	if !found && set != nil && len(held(set)) > 0 {
		name = g.NewName("Shared", set.Owner.Declared().Name)
		g.sets[set] = name
		g.deferArray(name, inter.WordArray, func() []*inter.Node { return g.setRecord(held(set)) })
	}
	if name == "" {
		return g.Number(0)
	}
	return g.Name(name)
}

// held leaves out the variables that live under names of their own in the run-time.
func held(set *model.VariableSet) []*model.Variable {
	return slices.DeleteFunc(slices.Clone(set.Variables), func(variable *model.Variable) bool {
		return variable.Identifier != ""
	})
}

func (g *Generator) setRecord(variables []*model.Variable) []*inter.Node {
	record := []*inter.Node{g.Number(len(variables))}
	var descriptions []*inter.Node
	for _, variable := range variables {
		initial := g.Data.Default(variable.Kind)
		if variable.Initial != nil {
			initial = g.Constant(variable.Initial, variable.Kind)
		}
		// Only heap values need their kind; naming any other would bring its routines into the story.
		kind, outside := g.Name("VALUE_TY"), g.Number(0)
		if variable.Kind.OnHeap() {
			kind, outside = g.Data.Kind(variable.Kind), initial
		}
		record = append(record, outside)
		descriptions = append(descriptions, kind, initial)
	}
	return append(record, descriptions...)
}
