package inter

import (
	"slices"
	"sort"
)

// A Sort is what a Definition defines.
type Sort uint8

// The sorts of definition, in the order in which a linked program lists them.
const (
	SortDirective Sort = iota // Inform 6 that only its compiler understands, such as Abbreviate
	SortConstant
	SortAttribute
	SortProperty
	SortFakeAction
	SortAction
	SortGlobal
	SortClass
	SortObject
	SortArray
	SortRoutine
	SortVerb
)

// A Layout is the shape of an array.
type Layout uint8

// The layouts, with their Inform 6 spellings.
const (
	WordArray   Layout = iota // -->
	ByteArray                 // ->
	TableArray                // table: words, after a word that counts them
	StringArray               // string: bytes, after a byte that counts them
	BufferArray               // buffer: bytes, after a word that counts them
)

// A Definition gives a name its meaning. Its sort says which fields matter.
type Definition struct {
	Sort       Sort
	Story      bool   // it comes from the story or its extensions, and not from the library
	Layout     Layout // of an array
	Individual bool   // a property with no default, outside the common table
	Additive   bool   // a property whose values accumulate from class to object

	hasAssembly bool
	rank        int32
	packed      int32 // its number in the program's pack, counted from 1, until it is unpacked
	position    int32 // in the linked program, counted from 1
	offered     int32 // to the onlooker, counted from 1

	Name    string
	Comment string // printed above it

	Locals     []string // of a routine, parameters first
	Parameters int      // how many locals are parameters; needed only if a call through a value passes more than seven
	Body       *Node

	// Value is a constant's value, a global's first value or a property's default; nil is zero. A constant may be
	// another name for anything, and may do arithmetic on other constants.
	Value *Node
	// After names a constant, declared earlier, that is one less than this one. Inform 6 is then told just that, so
	// that a new member of a long run does not change the lines of all that follow it.
	After string

	Entries []*Node
	Size    *Node // the number of entries, for an array of zeros

	Object *Object // of an object or a class
	Verb   *Verb
	Text   string // of a directive
}

// HasAssembly reports whether the linker found assembly language in a routine.
func (d *Definition) HasAssembly() bool { return d.hasAssembly }

// Object holds the parts of an object or class.
type Object struct {
	ShortName  string
	Parent     *Node // may be nil; children stand in the order of their declaration
	Classes    []*Node
	Properties []PropertyValue
	Attributes []AttributeValue
}

// Has reports whether the object gives a property a value of its own.
func (o *Object) Has(property string) bool {
	for index := range o.Properties {
		if name := o.Properties[index].Name; name[0]|0x20 == property[0]|0x20 && SameName(name, property) {
			return true
		}
	}
	return false
}

// Add gives the object a property. They are kept in order of name, so that the order in which linking reaches them does
// not show.
func (o *Object) Add(property string, values []*Node) {
	at := sort.Search(len(o.Properties), func(index int) bool { return o.Properties[index].Name > property })
	o.Properties = slices.Insert(o.Properties, at, PropertyValue{Name: property, Values: values})
}

// A PropertyValue gives an object a property. A name that is declared nowhere becomes an individual property.
type PropertyValue struct {
	Name   string
	Values []*Node
}

// An AttributeValue sets an attribute, or clears one that a class sets.
type AttributeValue struct {
	Attribute *Node
	Clear     bool
}

// A Verb is command grammar.
type Verb struct {
	Words     []string
	Meta      bool
	SameAs    string // if set, the words are synonyms of this earlier verb, and there are no lines
	Extension Extension
	Only      bool // the extension separates Words from their synonyms
	Lines     []GrammarLine
}

// An Extension says where the lines of a Verb go among those that the verb has already.
type Extension uint8

// The ways to extend a verb.
const (
	NewVerb Extension = iota
	ExtendLast
	ExtendFirst
	ExtendReplace
)

// A GrammarLine is one pattern of a command.
type GrammarLine struct {
	Tokens  []GrammarToken
	Action  *Node // an OpAction
	Reverse bool
}

// A GrammarToken is one part of a GrammarLine.
type GrammarToken struct {
	Sort  TokenSort
	Words []string // the alternatives of a preposition
	Value *Node    // the name of a routine or attribute
}

// A TokenSort is what a GrammarToken matches.
type TokenSort uint8

// The first ten are the elementary tokens, with the numbers that the story file gives them.
const (
	TokenNoun TokenSort = iota
	TokenHeld
	TokenMulti
	TokenMultiHeld
	TokenMultiExcept
	TokenMultiInside
	TokenCreature
	TokenSpecial
	TokenNumber
	TokenTopic
	TokenPreposition
	TokenNounFilter // noun=Value
	TokenScope      // scope=Value
	TokenRoutine    // a parsing routine, or an attribute that the object must have
)

// Keyword gives the Inform 6 spelling of an elementary token.
func (sort TokenSort) Keyword() string {
	return [...]string{"noun", "held", "multi", "multiheld", "multiexcept", "multiinside", "creature", "special",
		"number", "topic"}[sort]
}

// Routine defines a routine.
func Routine(name string, locals []string, body *Node) *Definition {
	return &Definition{Sort: SortRoutine, Name: name, Locals: locals, Body: body}
}

// Constant defines a constant.
func Constant(name string, value *Node) *Definition {
	return &Definition{Sort: SortConstant, Name: name, Value: value}
}

// Global defines a variable.
func Global(name string, value *Node) *Definition {
	return &Definition{Sort: SortGlobal, Name: name, Value: value}
}

// Array defines an array by its entries, even if there is only one.
func Array(name string, layout Layout, entries ...*Node) *Definition {
	return &Definition{Sort: SortArray, Name: name, Layout: layout, Entries: entries}
}

// BlankArray defines an array of zeros.
func BlankArray(name string, layout Layout, size *Node) *Definition {
	return &Definition{Sort: SortArray, Name: name, Layout: layout, Size: size}
}

// Attribute defines an attribute.
func Attribute(name string) *Definition { return &Definition{Sort: SortAttribute, Name: name} }

// Property defines a common property.
func Property(name string) *Definition { return &Definition{Sort: SortProperty, Name: name} }

// Action declares ##name, which runs the routine nameSub. Actions are numbered in the order of their declaration;
// one that is used without a declaration comes after those.
func Action(name string) *Definition { return &Definition{Sort: SortAction, Name: "##" + name} }

// FakeAction defines ##name with no routine.
func FakeAction(name string) *Definition { return &Definition{Sort: SortFakeAction, Name: "##" + name} }

// Grammar defines a verb, which has no name.
func Grammar(verb *Verb) *Definition { return &Definition{Sort: SortVerb, Verb: verb} }

// Described sets the comment and says whether the definition is the story's own.
func (d *Definition) Described(comment string, story bool) *Definition {
	d.Comment = comment
	d.Story = story
	return d
}

// Local gives the index of a routine's local, or -1.
func (d *Definition) Local(name string) int {
	for index, local := range d.Locals {
		if SameName(local, name) {
			return index
		}
	}
	return -1
}

// Walk visits every node in the definition.
func (d *Definition) Walk(visit func(*Node)) {
	d.Body.Walk(visit)
	d.Value.Walk(visit)
	d.Size.Walk(visit)
	for _, entry := range d.Entries {
		entry.Walk(visit)
	}
	if d.Object != nil {
		d.Object.walk(visit)
	}
	if d.Verb != nil {
		for _, line := range d.Verb.Lines {
			line.Action.Walk(visit)
			for _, token := range line.Tokens {
				token.Value.Walk(visit)
			}
		}
	}
}

func (o *Object) walk(visit func(*Node)) {
	o.Parent.Walk(visit)
	for _, class := range o.Classes {
		class.Walk(visit)
	}
	for _, property := range o.Properties {
		for _, value := range property.Values {
			value.Walk(visit)
		}
	}
	for _, attribute := range o.Attributes {
		attribute.Attribute.Walk(visit)
	}
}
