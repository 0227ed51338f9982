package data

import (
	"strconv"

	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// A Generator makes the static data of one story. It implements emit.Data.
type Generator struct {
	*emit.Unit

	emptyText  []*inter.Node // the entries that most handles have
	instances  model.ByIndex[*model.Instance, *inter.Node]
	globals    model.ByIndex[*model.Variable, *inter.Node]
	entities   map[*model.Declaration]*inter.Node // the other sorts
	ofKinds    map[kindPart]*inter.Node
	classes    map[*kinds.Kind]*inter.Definition
	objects    model.ByIndex[*model.Instance, *inter.Definition]
	storage    model.ByIndex[*model.Property, storage]
	given      *model.ByIndex[*model.Property, []givenValue]
	byStorage  map[string][]*model.Property
	places     map[*model.Instance]int // the order in which objects stand in memory
	regions    bool                    // some region stands earlier in memory than in object order
	cloning    bool                    // objects can be made in play
	objectKind []*kinds.Kind           // in order of creation, object first
}

// New makes a generator.
func New(unit *emit.Unit) *Generator {
	story := unit.Story
	return &Generator{
		Unit:      unit,
		emptyText: []*inter.Node{unit.PackedText, unit.Name("EMPTY_TEXT_PACKED")},
		entities:  map[*model.Declaration]*inter.Node{},
		ofKinds:   map[kindPart]*inter.Node{},
		classes:   map[*kinds.Kind]*inter.Definition{},

		places: make(map[*model.Instance]int, len(story.Objects)),
	}
}

// Declare defines the objects and classes, and promises every name that Inform 6 code may use. The other generators
// may add to the objects, so it must come before theirs.
func (g *Generator) Declare() {
	g.cloning = g.mayClone()
	g.declareProperties()
	g.declareClasses()
	g.declareObjects()
	g.declareVariables()
	if g.cloning {
		g.declareCloning()
	}
	for _, instance := range g.Story.Instances {
		if instance.Identifier != "" {
			g.Entity(instance)
		}
	}
	g.Defer(capitalisedName, g.capitalisedNames)
	g.Defer("TableOfTables", g.tableOfTables)
	g.Defer("ColumnKinds", g.columnKinds)
	g.Defer("UseOptions", g.useOptions)
	g.Defer("StoryRelations", g.storyRelations)
	g.Defer("TableOfExternalFiles", g.externalFiles)
	g.Defer("NO_EXTERNAL_FILES", func() *inter.Definition {
		return inter.Constant("", g.Number(len(g.instancesOf(g.Story.Kinds.ExternalFile))))
	})

	// This part must wait until the story's own Inform 6 has been loaded.
	const finishing = "Objects__Finished"
	g.Defer(finishing, func() *inter.Definition {
		g.fillTranslatedProperties()
		return inter.Constant(finishing, nil)
	})
	g.Keep(finishing)
}

// Entity gives the value of an instance, table, column, property, relation, use option or equation.
func (g *Generator) Entity(entity model.Entity) *inter.Node {
	if instance, isInstance := entity.(*model.Instance); isInstance {
		if value := g.instances.Get(instance); value != nil {
			return value
		}
		return g.instances.Set(instance, g.instance(instance))
	}
	value := g.entities[entity.Declared()]
	if value != nil {
		return value
	}
	switch named := entity.(type) {

	case *model.Table:
		value = g.lazy("T", named, func(name string) *inter.Definition { return g.table(name, named) })
	case *model.Column:
		value = g.numbered("Column", named, firstColumnID+named.Index)
	case *model.Property:
		if stored, _ := named.Stored(); stored != named {
			return g.Entity(stored)
		}
		value = g.lazy("Property", named, func(name string) *inter.Definition { return g.propertyRecord(name, named) })
	case *model.Relation:
		value = g.lazy("Relation", named, func(name string) *inter.Definition { return g.relation(name, named) })
	case *model.UseOption:
		value = g.numbered("Option", named, named.Index)
	default:
		value = g.numbered("Equation", entity, entity.Declared().Index+1)
	}
	g.entities[entity.Declared()] = value
	return value
}

// lazy promises the definition of an entity, under a name made from its own.
func (g *Generator) lazy(prefix string, entity model.Entity, generate func(name string) *inter.Definition) *inter.Node {
	declaration := entity.Declared()
	return g.Lazy(prefix, declaration.Name, func(name string) *inter.Definition {
		definition := generate(name)
		definition.Story = emit.IsOwn(declaration.Sentence)
		return definition
	})
}

// numbered names a number, so that the code that uses it does not change when it does.
func (g *Generator) numbered(prefix string, entity model.Entity, number int) *inter.Node {
	return g.lazy(prefix, entity, func(name string) *inter.Definition { return g.NewConstant(name, g.Number(number)) })
}

func (g *Generator) instance(instance *model.Instance) *inter.Node {
	switch {
	case instance.Kind.IsObject() && instance.Identifier != "":
		return g.Name(instance.Identifier)
	case instance.Kind.IsObject() && instance.Name == "":
		return g.Name(g.NewName("I", instance.Kind.Name))
	case instance.Kind.IsObject():
		return g.Name(g.NewName("I", instance.Name))
	case instance.Identifier != "":
		g.Defer(instance.Identifier, func() *inter.Definition { return inter.Constant("", g.Number(instance.Number)) })
		return g.Name(instance.Identifier)
	}
	return g.numbered("I", instance, instance.Number)
}

// words defines an array of words that belongs to another definition.
func (g *Generator) words(name string, layout inter.Layout, own bool, entries ...*inter.Node) *inter.Node {
	return g.Define(g.NewArray(name, layout, entries...).Described("", own))
}

func (g *Generator) useOptions() *inter.Definition {
	var entries []*inter.Node
	for _, option := range g.Story.UseOptions {
		name := option.Name + " option"
		if option.Minimum > 0 {
			name += " [" + strconv.Itoa(option.Minimum) + "]"
		}
		entries = append(entries, g.Text(name), g.Bool(option.Active))
	}
	return inter.Array("", inter.TableArray, entries...)
}

func (g *Generator) externalFiles() *inter.Definition {
	var files []*inter.Node
	for _, file := range g.Story.Facts(g.Story.Kinds.ExternalFile).Instances {
		resource, own := file.Resource, emit.IsOwn(file.Sentence)
		if resource == nil {
			resource = &model.Resource{}
		}
		name := g.NewName("File", file.Name)
		owner := g.Name("UUID_ARRAY")
		if resource.Owner == "*" {
			owner = g.Name("NULL")
		} else if resource.Owner != "" {
			var characters []*inter.Node
			for _, character := range "UUID://" + resource.Owner + "//" {
				characters = append(characters, g.Character(character))
			}
			owner = g.words(name+"__owner", inter.StringArray, own, characters...)
		}
		zero := g.Number(0)
		files = append(files, g.words(name, inter.WordArray, own, g.Name("AUXF_MAGIC_VALUE"), zero, zero,
			g.Bool(resource.Binary), zero, g.Text(resource.File), owner, g.Text(file.Name)))
	}
	return inter.Array("", inter.TableArray, files...)
}
