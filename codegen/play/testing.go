package play

import (
	"slices"
	"strings"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

func (g *Generator) declareTesting() {
	g.array("TestScripts", inter.TableArray, g.testScripts)
	g.array("KindNames", inter.TableArray, func() []*inter.Node { return g.kindNames(nil, g.Story.Kinds.Object) })
	g.array("ShownProperties", inter.TableArray, g.shownProperties)
}

func (g *Generator) testScripts() []*inter.Node {
	var entries []*inter.Node
	for _, test := range g.Story.Publication.Tests {
		var commands []*inter.Node
		pieces := strings.Split(strings.ReplaceAll(strings.ToLower(test.Script), "[/]", "\x00"), "/")
		// A final stroke does not begin another command.
		if last := len(pieces) - 1; last > 0 && strings.TrimSpace(pieces[last]) == "" {
			pieces = pieces[:last]
		}
		for _, command := range pieces {
			commands = append(commands, g.Text(strings.ReplaceAll(strings.TrimSpace(command), "\x00", "/")))
		}
		possessions := g.Number(0)
		if len(test.Possessions) > 0 {
			possessions = g.table("Holding", test.Name, g.instances(test.Possessions))
		}
		entries = append(entries, g.Word(test.Name), g.table("Test", test.Name, commands), g.instance(test.Place), possessions)
	}
	return entries
}

// kindNames lists each kind ahead of those that it is a kind of.
func (g *Generator) kindNames(entries []*inter.Node, parent *kinds.Kind) []*inter.Node {
	for _, kind := range parent.Subkinds {
		entries = append(g.kindNames(entries, kind), g.Data.Class(kind), g.Text(kind.Name))
	}
	return entries
}

// shownProperties lists what SHOWME reports: the properties of each kind, then
// those of all objects, and then those that particular objects have.
func (g *Generator) shownProperties() []*inter.Node {
	var entries []*inter.Node
	add := func(owner *inter.Node, properties []*model.Property) {
		for _, property := range properties {
			if property.Negated || isBookkeeping(property) {
				continue
			}
			antonym := g.Number(0)
			if property.Negation != nil {
				antonym = g.Text(property.Negation.Name)
			}
			entries = append(entries, owner, g.Entity(property), antonym)
		}
	}
	object := g.Story.Kinds.Object
	for _, kind := range g.Story.Kinds.All {
		if kind.IsObject() && kind != object {
			add(g.Data.Class(kind), g.notInherited(kind))
		}
	}
	add(g.Number(0), g.notInherited(object))
	for _, instance := range g.Story.Objects {
		add(g.Entity(instance), instance.Provides)
	}
	return entries
}

func (g *Generator) notInherited(kind *kinds.Kind) []*model.Property {
	properties := slices.Clone(g.Story.Facts(kind).Provides)
	for ancestor := kind.Parent; ancestor.IsObject(); ancestor = ancestor.Parent {
		inherited := g.Story.Facts(ancestor).Provides
		properties = slices.DeleteFunc(properties,
			func(property *model.Property) bool { return slices.Contains(inherited, property) })
	}
	slices.SortStableFunc(properties, func(a, b *model.Property) int { return a.Index - b.Index })
	return properties
}

// isBookkeeping reports whether the library keeps a property for its own purposes.
func isBookkeeping(property *model.Property) bool {
	if property.Name == "" {
		return true
	}
	if property.Sentence != nil && !property.Sentence.InLibrary() {
		return false
	}
	switch property.Name {
	case "privately-named", "undescribed", "marked for listing", "mentioned", "ambiguously plural",
		"specification", "indefinite appearance text", "variable initial value":
		return true
	}
	return false
}
