package data

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nib/codegen/emit"
	"nib/features"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// Class gives the class of a kind of object.
func (g *Generator) Class(kind *kinds.Kind) *inter.Node { return g.Name(g.classes[kind].Name) }

func (g *Generator) declareClasses() {
	for _, kind := range g.Story.Kinds.All {
		if kind.IsObject() {
			class := &inter.Definition{Sort: inter.SortClass, Name: g.className(kind), Object: &inter.Object{}}
			g.classes[kind] = class.Described("", g.isOwnKind(kind))
			g.declareChain(kind, "IK"+strconv.Itoa(len(g.objectKind)))
			g.objectKind = append(g.objectKind, kind)
		}
	}
	known := &g.Story.Known
	marks := map[*kinds.Kind]string{known.Room: "mark_as_room", known.Thing: "mark_as_thing", known.Door: "door",
		known.Container: "container", known.Supporter: "supporter", known.Person: "animate"}
	for _, kind := range g.objectKind {
		class := g.classes[kind]
		if kind.Parent.IsObject() {
			class.Object.Classes = []*inter.Node{g.Class(kind.Parent)}
		}
		if mark, found := marks[kind]; found {
			class.Object.Attributes = []inter.AttributeValue{{Attribute: g.Name(mark)}}
		}
		if kind == known.Thing {
			for _, link := range []string{"component_parent", "component_child", "component_sibling"} {
				setProperty(class, link, g.Number(0))
			}
		}
		g.Define(class)
	}
	g.declareClassProperties()
}

// declareClassProperties promises what only other people's Inform 6 reads: the tree of kinds, and how doors and backdrops lie.
func (g *Generator) declareClassProperties() {
	numbers := map[*kinds.Kind]int{}
	for number, kind := range g.objectKind {
		numbers[kind] = number
	}
	g.Defer("KindHierarchy", func() *inter.Definition {
		var entries []*inter.Node
		for _, kind := range g.objectKind {
			entries = append(entries, g.Class(kind), g.Number(numbers[kind.Parent]))
		}
		return inter.Array("KindHierarchy", inter.WordArray, entries...)
	})
	g.Defer("KD_Count", func() *inter.Definition {
		for _, kind := range g.objectKind {
			setProperty(g.classes[kind], "KD_Count", g.Number(numbers[kind]))
		}
		return inter.Property("KD_Count")
	})
	if g.Story.Allows(features.ClassText) {
		g.Defer("plural_of_a_class", func() *inter.Definition {
			for _, kind := range g.objectKind {
				setProperty(g.classes[kind], "plural_of_a_class", g.Text(kind.PluralString()))
			}
			return inter.Property("plural_of_a_class")
		})
	}
	if known := &g.Story.Known; known.Door != nil && known.Backdrop != nil {
		g.Defer("door_dir", func() *inter.Definition { return g.answeredBy("door_dir", "OwnDirection", known.Door) })
		g.Defer("found_in", g.foundIn)
	}
}

// answeredBy defines a property that is the same routine for everything of a kind.
func (g *Generator) answeredBy(property, routine string, owner *kinds.Kind) *inter.Definition {
	setProperty(g.classes[owner], property, g.Name(routine))
	g.Reach(g.Name(routine))
	return inter.Property(property)
}

// foundIn defines the property that says where a backdrop is, and lists the rooms of a two-sided door.
func (g *Generator) foundIn() *inter.Definition {
	for _, door := range g.instancesOf(g.Story.Known.Door) {
		if sides := door.Place.Sides; len(sides) == 2 {
			setProperty(g.objects.Get(door), "found_in", g.Entity(sides[0].To), g.Entity(sides[1].To))
		}
	}
	return g.answeredBy("found_in", "IsSelfFoundIn", g.Story.Known.Backdrop)
}

// className numbers the library's classes, as other people's Inform 6 expects, and no others.
func (g *Generator) className(kind *kinds.Kind) string {
	switch {
	case kind == g.Story.Kinds.Object:
		return "K0_kind"
	case kind.Identifier != "":
		return kind.Identifier
	}
	numbered := "K" + strconv.Itoa(len(g.objectKind)) + "_" + strings.Map(identifierLetter, kind.Name)
	if g.cloning {
		return "K" + strings.ToLower(numbered[1:min(len(numbered), longestClassName)])
	}
	if !g.isOwnKind(kind) {
		return numbered
	}
	name := g.NewName("K", kind.Name)
	g.Defer(numbered, func() *inter.Definition { return inter.Constant("", g.Name(name)) })
	return name
}

func identifierLetter(letter rune) rune {
	if letter >= 'a' && letter <= 'z' || letter >= 'A' && letter <= 'Z' || letter >= '0' && letter <= '9' {
		return letter
	}
	return '_'
}

// declareChain promises the names with which Inform 6 counts and runs through the instances of a kind.
func (g *Generator) declareChain(kind *kinds.Kind, prefix string) {
	instances := g.instancesOf(kind)
	if kind == g.Story.Known.Direction {
		instances = g.Story.Directions
	}
	at := func(index int) *inter.Node {
		if index < len(instances) {
			return g.Entity(instances[index])
		}
		return g.Number(0)
	}
	property := func(name string, value func(index int) *inter.Node) {
		g.Defer(name, func() *inter.Definition {
			for index, instance := range instances {
				setProperty(g.objects.Get(instance), name, value(index))
			}
			definition := inter.Property(name)
			// Every kind's chain is kept when objects can be cloned, and they must not use up the common properties.
			definition.Individual = g.cloning && g.isOwnKind(kind)
			return definition
		})
	}
	g.Defer(prefix+"_First", func() *inter.Definition { return inter.Constant("", at(0)) })
	previous := ""
	property(prefix+"_Count", func(index int) *inter.Node {
		count := g.NewConstant(g.Strings.Join(at(index).Text, "__", prefix), g.Number(index)).Described("", emit.IsOwn(instances[index].Sentence))
		count.After, previous = previous, count.Name
		name := g.Define(count)
		g.Reach(name)
		return name
	})
	property(prefix+"_Link", func(index int) *inter.Node { return at(index + 1) })
}

func (g *Generator) declareObjects() {
	for _, instance := range g.Story.Objects {
		g.Entity(instance)
	}
	for _, instance := range g.Story.Objects {
		g.declareObject(instance)
	}
	for _, whole := range g.Story.Objects {
		holder, link := whole, "component_child"
		for _, part := range whole.Place.Parts {
			setProperty(g.objects.Get(holder), link, g.Entity(part))
			setProperty(g.objects.Get(part), "component_parent", g.Entity(whole))
			holder, link = part, "component_sibling"
		}
	}
}

func (g *Generator) declareObject(instance *model.Instance) {
	if g.objects.Get(instance) != nil {
		return
	}
	const usualProperties = 12
	object := &inter.Object{Classes: []*inter.Node{g.Class(instance.Kind)}, Properties: make([]inter.PropertyValue, 0, usualProperties)}
	definition := &inter.Definition{Sort: inter.SortObject, Name: g.Entity(instance).Text, Object: object}
	g.objects.Set(instance, definition.Described("", emit.IsOwn(instance.Sentence)))
	place, known := &instance.Place, &g.Story.Known
	switch {
	case instance.Kind.Within(known.Direction):
		object.Parent = g.Name("Compass")
	case instance.Kind.Within(known.Region) && place.Region != nil:
		// A parent must come before its child, even if that is against object order.
		g.regions = g.regions || g.objects.Get(place.Region) == nil
		g.declareObject(place.Region)
		object.Parent = g.Entity(place.Region)
	case place.Holder != nil && !place.IsPart:
		object.Parent = g.Entity(place.Holder)
	}
	if place.Worn {
		object.Attributes = append(object.Attributes, inter.AttributeValue{Attribute: g.Name("worn")})
	}
	g.places[instance] = len(g.places)
	g.Define(definition)
}

// inMemoryOrder puts objects in the order of their addresses, which the run-time's searches rely on.
func (g *Generator) inMemoryOrder(instances []*model.Instance) []*model.Instance {
	if !g.regions {
		return instances
	}
	return slices.SortedFunc(slices.Values(instances), func(a, b *model.Instance) int { return g.places[a] - g.places[b] })
}

// setProperty gives an object or class a property, unless it has it already.
func setProperty(owner *inter.Definition, name string, values ...*inter.Node) {
	if !owner.Object.Has(name) {
		owner.Object.Add(name, values)
	}
}

// setAttribute is setProperty for an attribute.
func setAttribute(owner *inter.Definition, attribute *inter.Node, holds bool) {
	attributes := owner.Object.Attributes
	at := len(attributes)
	for index, other := range slices.Backward(attributes) {
		if other.Attribute.IsName(attribute.Text) {
			return
		}
		if other.Attribute.Text > attribute.Text {
			at = index
		}
	}
	owner.Object.Attributes = slices.Insert(attributes, at, inter.AttributeValue{Attribute: attribute, Clear: !holds})
}

const capitalisedName = "cap_short_name"

// capitalisedNames gives a second name, for the start of a sentence, to each proper noun that the source text happened
// to create in lower case.
func (g *Generator) capitalisedNames() *inter.Definition {
	for _, instance := range g.Story.Objects {
		name, proper := "", false
		for _, value := range instance.Values {
			if text, isText := value.Value.(*model.Text); isText && value.Property.Role == model.PrintedName {
				name = text.Plain
			}
			proper = proper || value.Holds && identifier(value.Property) == "proper"
		}
		if first, size := utf8.DecodeRuneInString(name); proper && instance.NamedBySource && unicode.IsLower(first) {
			text := g.TextConstant(string(unicode.ToUpper(first)) + name[size:])
			setProperty(g.objects.Get(instance), capitalisedName, text)
			g.Reach(text)
		}
	}
	return inter.Property(capitalisedName)
}
