package data

import (
	"slices"
	"strconv"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// A story's own Inform 6 can make objects in play, by copying one, linking the copy into the chains of its kinds and
// then going through the relations. Only such a story gets what follows: domains that can grow, and chains and classes
// under the names that Inform gives them, since the copier finds them by printing those names.

// longestClassName leaves room for a chain's suffix within Inform 6's 32 characters.
const longestClassName = 27

func (g *Generator) mayClone() bool {
	return g.Machine == inter.Glulx && g.OwnCodeMentions("IterateRelations") && g.OwnCodeMentions("KindHierarchy")
}

func (g *Generator) declareCloning() {
	g.Define(inter.Constant("CLONED_OBJECTS", g.Number(1)))
	setProperty(g.classes[g.Story.Kinds.Object], "own_deeds", g.Number(0))
	for number, kind := range g.objectKind[1:] {
		next := g.classes[kind].Name + "_Next"
		g.Defer(next, func() *inter.Definition { return g.chainProperty(next, kind) })
		g.Keep(next, "IK"+strconv.Itoa(number+1)+"_Link")
	}
	g.Defer("GrowingDomains", func() *inter.Definition {
		var entries []*inter.Node
		for _, kind := range g.objectKind {
			entries = append(entries, g.Class(kind), g.initialDomain(kind))
		}
		return inter.Array("GrowingDomains", inter.TableArray, entries...)
	})
	g.Defer("ObjectRelations", func() *inter.Definition {
		relations := slices.DeleteFunc(slices.Clone(g.Story.Relations), func(relation *model.Relation) bool {
			return !relation.Left.IsObject() && !relation.Right.IsObject()
		})
		return inter.Array("ObjectRelations", inter.TableArray, entities(g, relations)...)
	})
}

// chainProperty links each object of a kind to the next.
func (g *Generator) chainProperty(name string, kind *kinds.Kind) *inter.Definition {
	next := g.Number(0)
	for _, instance := range slices.Backward(g.instancesOf(kind)) {
		setProperty(g.objects.Get(instance), name, next)
		next = g.Entity(instance)
	}
	property := inter.Property(name)
	property.Individual = true
	return property
}

// growingDomain reads where the domain of a kind of object now is.
func (g *Generator) growingDomain(kind *kinds.Kind) *inter.Node {
	return g.Expr("GrowingDomains-->$1", g.Number(2*slices.Index(g.objectKind, kind)+2))
}
