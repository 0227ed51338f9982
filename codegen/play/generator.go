package play

import (
	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// Generator makes the tables of one story.
type Generator struct {
	*emit.Unit
}

// New returns a generator for a unit.
func New(unit *emit.Unit) *Generator {
	return &Generator{Unit: unit}
}

// Declare promises every table that the story run-time reads.
func (g *Generator) Declare() {
	g.declareActions()
	g.declareMap()
	g.declareTime()
	g.declareResources()
	g.declareCredits()
	g.declareTesting()
}

func (g *Generator) array(name string, layout inter.Layout, entries func() []*inter.Node) {
	g.Defer(name, func() *inter.Definition {
		listed := entries()
		if len(listed) == 0 && layout != inter.TableArray {
			listed = append(listed, g.Number(0))
		}
		return inter.Array(name, layout, listed...)
	})
}

func (g *Generator) count(name string, count int) {
	g.Define(inter.Constant(name, g.Number(count)))
}

func (g *Generator) instancesOf(kind *kinds.Kind) []*model.Instance {
	if kind == nil {
		return nil
	}
	return g.Story.Facts(kind).Instances
}

// instance gives an instance, or nothing for nil.
func (g *Generator) instance(instance *model.Instance) *inter.Node {
	if instance == nil {
		return g.Number(0)
	}
	return g.Entity(instance)
}

func (g *Generator) instances(list []*model.Instance) []*inter.Node {
	nodes := make([]*inter.Node, len(list))
	for index, instance := range list {
		nodes[index] = g.instance(instance)
	}
	return nodes
}

// table defines a table array that belongs to something named in the source.
func (g *Generator) table(prefix, wording string, entries []*inter.Node) *inter.Node {
	return g.Define(inter.Array(g.NewName(prefix, wording), inter.TableArray, entries...).Described("", true))
}
