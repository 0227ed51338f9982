package grammar

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// naming is all that Understand sentences say of an object or a kind, with what it inherits.
type naming struct {
	// words are the names that are single words, which need no routine.
	words []string
	// publicWords are those that a privately-named object does not inherit.
	publicWords []string
	lines       []*model.GrammarLine
	properties  []understood
	// routine is the parse_name property, or nil. Objects with different routines are never
	// taken for duplicates, so one that adds nothing shares its kind's.
	routine *inter.Node
	// propertiesOnly is set if the routine belongs to an owner that is understood only by its properties.
	// As in Inform, that hides the words and lines of the owner's kinds.
	propertiesOnly bool
}

// understood is a property, with a kind that the objects named by it are sure to have.
type understood struct {
	*model.UnderstoodProperty
	owner *kinds.Kind
}

func (g *Generator) namingOfKind(kind *kinds.Kind) *naming {
	if kind == nil || !kind.IsObject() {
		return &naming{}
	}
	if g.kindNames[kind] == nil {
		g.kindNames[kind] = g.extend(g.namingOfKind(kind.Parent), g.grammar.KindNames[kind], kind, nil)
	}
	return g.kindNames[kind]
}

// extend adds the names of an object, or of a kind if the object is nil, to those that it inherits.
func (g *Generator) extend(inherited *naming, names *model.NameGrammar, kind *kinds.Kind, object *model.Instance) *naming {
	if names == nil || len(names.Lines)+len(names.Properties) == 0 {
		return inherited
	}
	own := &naming{routine: inherited.routine, propertiesOnly: len(names.Lines) == 0}
	wording := kind.Name
	if object != nil {
		wording = object.Name
	}
	// As in Inform, a privately-named object has no words in its name property.
	private := object != nil && g.isPrivatelyNamed(object)
	shared := object == nil && g.public[kind]
	for _, line := range names.Lines {
		switch {
		case private || !isOneWord(line):
			own.lines = append(own.lines, line)
		case shared && len(line.Tokens[0].Words) == 1:
			own.publicWords = append(own.publicWords, line.Tokens[0].Words...)
		default:
			own.words = append(own.words, line.Tokens[0].Words...)
		}
	}
	for _, property := range names.Properties {
		own.properties = append(own.properties, understood{property, kind})
	}
	if len(own.lines)+len(own.properties) > 0 || inherited.propertiesOnly {
		own.routine = g.Lazy("Name", wording, func(name string) *inter.Definition { return g.parseName(name, own) })
	}
	own.words = append(own.words, inherited.words...)
	own.publicWords = append(own.publicWords, inherited.publicWords...)
	own.lines = append(own.lines, inherited.lines...)
	own.properties = append(own.properties, inherited.properties...)
	return own
}

func isOneWord(line *model.GrammarLine) bool {
	return len(line.Tokens) == 1 && isFixed(line.Tokens[0]) && line.When == nil && line.Among == nil && !line.Plural
}

// publicKinds gives the kinds to which some publicly-named object belongs.
func (g *Generator) publicKinds() map[*kinds.Kind]bool {
	public := map[*kinds.Kind]bool{}
	for _, object := range g.Story.Objects {
		if public[object.Kind] || g.isPrivatelyNamed(object) {
			continue
		}
		for kind := object.Kind; kind != nil; kind = kind.Parent {
			public[kind] = true
		}
	}
	return public
}

// nameObjects gives each object its names. As in Inform, one with an Understand sentence of its own is never taken for
// a duplicate. That calls for a routine of its own, but only if some other object has just the same words.
func (g *Generator) nameObjects() {
	type named struct {
		object *model.Instance
		names  *naming
		words  string
	}
	var singular []named
	sharing := make(map[string]int32, len(g.Story.Objects))
	for _, object := range g.Story.Objects {
		names, words := g.nameObject(object)
		slices.Sort(words)
		sorted := strings.Join(words, " ")
		sharing[sorted]++
		if inherited := g.namingOfKind(object.Kind); names != inherited && names.routine == inherited.routine {
			singular = append(singular, named{object, names, sorted})
		} else {
			g.setParseName(object, names.routine)
		}
	}
	for _, one := range singular {
		if sharing[one.words] > 1 {
			one.names.routine = g.Lazy("Name", one.object.Name, func(name string) *inter.Definition { return g.parseName(name, one.names) })
		}
		g.setParseName(one.object, one.names.routine)
	}
}

func (g *Generator) setParseName(object *model.Instance, routine *inter.Node) {
	if routine != nil {
		g.Lookup(g.Entity(object).Text).Object.Add("parse_name", g.List(routine))
	}
}

// nameObject fills in an object's name property, and returns all its names and the words in that.
func (g *Generator) nameObject(object *model.Instance) (*naming, []string) {
	names := g.extend(g.namingOfKind(object.Kind), g.grammar.InstanceNames[object], object.Kind, object)
	words, entries := make([]string, 0, 16), make([]*inter.Node, 0, 16)
	add := func(word string, node func(string) *inter.Node) {
		if !slices.Contains(words, word) {
			words = append(words, word)
			entries = append(entries, node(word))
		}
	}
	if !g.isPrivatelyNamed(object) {
		for _, word := range sourceWords(object) {
			add(word, g.Word)
		}
		for _, word := range g.pluralWords(object.Kind) {
			add(word, g.PluralWord)
		}
		for _, word := range names.publicWords {
			add(word, g.Word)
		}
	}
	if !names.propertiesOnly {
		for _, word := range names.words {
			add(word, g.Word)
		}
	}

	definition := g.Lookup(g.Entity(object).Text).Object
	if len(entries) > maxZMachineNames && g.Story.Settings.ZMachine {
		names, entries = g.spillNames(object, names, words[maxZMachineNames:]), entries[:maxZMachineNames]
	}
	if len(entries) > 0 {
		definition.Add("name", g.List(entries...))
	}
	return names, words
}

// maxZMachineNames is how many words a property can hold there.
const maxZMachineNames = 32

// spillNames moves the words that do not fit in the name property into a line.
func (g *Generator) spillNames(object *model.Instance, names *naming, words []string) *naming {
	spilled := *names
	if names.propertiesOnly {
		spilled.lines, spilled.propertiesOnly = nil, false
	}
	spilled.lines = append(slices.Clone(spilled.lines), &model.GrammarLine{Tokens: []*model.GrammarToken{{Words: words}}})
	spilled.routine = g.Lazy("Name", object.Name, func(name string) *inter.Definition { return g.parseName(name, &spilled) })
	return &spilled
}

// sourceWords gives the words of an object's name as the player would type them.
func sourceWords(object *model.Instance) []string {
	name := object.Name
	if name == "" {
		name = object.Kind.Name
	}
	words := wordsOf(name)
	for index, word := range words {
		if word == "your" {
			words[index] = "my"
		}
	}
	return words
}

// pluralWords gives the words in the plural of a kind.
func (g *Generator) pluralWords(kind *kinds.Kind) []string {
	if g.plurals[kind] == nil {
		g.plurals[kind] = wordsOf(kind.PluralString())
	}
	return g.plurals[kind]
}

// wordsOf leaves punctuation inside a word, as in "v1.5", although the player cannot then type that word.
func wordsOf(name string) []string {
	fields := strings.Fields(strings.ToLower(name))
	words := fields[:0]
	for _, word := range fields {
		if word = strings.Trim(word, `.,"()`); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// startsAsPlayer reports whether an object stands in for yourself, and so is privately-named as that is.
func (g *Generator) startsAsPlayer(object *model.Instance) bool {
	player := g.Story.Known.Player
	if player == nil {
		return false
	}
	initial, _ := model.EntityOf[*model.Instance](player.Initial)
	return initial == object
}

func (g *Generator) isPrivatelyNamed(object *model.Instance) bool {
	values := object.Values
	for kind := object.Kind; ; kind = kind.Parent {
		for _, value := range values {
			switch value.Property.Role {
			case model.PrivatelyNamed:
				return value.Holds
			case model.PubliclyNamed:
				return !value.Holds
			}
		}
		if g.startsAsPlayer(object) {
			return true
		}
		if kind == nil {
			return false
		}
		values = g.Story.Facts(kind).Values
	}
}

func (g *Generator) parseName(name string, names *naming) *inter.Definition {
	lines, properties, differ := g.Name("EmptyGrammar"), g.Number(0), g.Number(0)
	if len(names.lines) > 0 && !names.propertiesOnly {
		lines = g.Define(g.lineArray(g.Derived(name, "lines"), names.lines))
	}
	if len(names.properties) > 0 {
		properties = g.Define(g.propertyParser(g.Derived(name, "props"), names.properties))
		differ = g.Define(g.propertyComparer(g.Derived(name, "differ"), names.properties))
	}
	return inter.Routine(name, nil, g.Code("return ParseObjectName($1, $2, $3);", lines, properties, differ))
}

// propertyParser steps over the name of the present value of any one of the properties.
func (g *Generator) propertyParser(name string, properties []understood) *inter.Definition {
	routine := g.NewRoutine(name).Describe("", true)
	for _, entry := range properties {
		result := g.Name("REFERRING_PROPERTY_NAMED")
		if entry.Describes {
			result = g.Name("DESCRIBING_PROPERTY_NAMED")
		}
		named := g.skipPropertyValue(entry.Property, readProperty(routine, entry, g.Name("self")))
		routine.Add(g.If(g.And(g.propertyCondition(name, entry), named), g.Return(result)))
	}
	routine.Code("return NO_PROPERTY_NAMED;")
	return routine.Finish()
}

func readProperty(routine *emit.Routine, entry understood, object *inter.Node) *inter.Node {
	stored, _ := entry.Property.Stored()
	value := routine.ReadProperty(entry.owner, object, stored)
	if stored.EitherOr {
		return routine.Binary(inter.OpNotEqual, value, routine.Number(0))
	}
	return value
}

func (g *Generator) propertyCondition(owner string, entry understood) *inter.Node {
	if entry.When == nil {
		return nil
	}
	if g.conditions[entry.When] == nil {
		g.conditions[entry.When] = g.ConditionRoutine(g.Derived(owner, "when"), entry.When)
	}
	return g.CallValue(g.conditions[entry.When])
}

func (g *Generator) skipPropertyValue(property *model.Property, value *inter.Node) *inter.Node {
	switch kind := property.Kind; {
	case property.EitherOr:
		stored, _ := property.Stored()
		return g.Call("SkipNameOfValue", g.namesOfStates(stored), value)
	case kind == g.Story.Kinds.Text:
		return g.Call("SkipText", value)
	case kind.IsEnumerated():
		return g.Call("SkipNameOfValue", g.namesOfValues(kind), value)
	default:
		return g.Call("SkipValue", g.valueParser(kind), value)
	}
}

// propertyComparer tells whether the player could tell two objects apart by the properties.
func (g *Generator) propertyComparer(name string, properties []understood) *inter.Definition {
	routine := g.NewRoutine(name).Describe("", true)
	first, other := routine.Parameter("first"), routine.Parameter("other")
	for _, entry := range properties {
		a, b := readProperty(routine, entry, first), readProperty(routine, entry, other)
		differ := g.Binary(inter.OpNotEqual, a, b)
		if entry.Property.Kind == g.Story.Kinds.Text {
			differ = g.Call("TEXT_TY_Compare", a, b)
		}
		if entry.When != nil {
			g.propertyCondition(name, entry)
			when := g.conditions[entry.When]
			differ = g.Expr("(HoldsOf($1, $2) ~= HoldsOf($1, $3)) || (HoldsOf($1, $2) && $4)", when, first, other, differ)
		}
		routine.Code("if ($1) rtrue;", differ)
	}
	routine.Code("rfalse;")
	return routine.Finish()
}
