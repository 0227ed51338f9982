package kinds

import (
	"strings"

	"nib/lexer"
)

// Form says how a kind is built, and so what its Terms are.
type Form uint8

// The forms of kind.
const (
	Base         Form = iota // number, thing, colour
	Protocol                 // value, arithmetic value: a family of kinds
	Void                     // "nothing" as a term of a constructor
	Variable                 // K, or "value of kind K"
	Intermediate             // an unnamed product or quotient of units
	List                     // Terms: entry
	Relation                 // Terms: left, right
	Phrase                   // Terms: each parameter, then the result
	Rule                     // Terms: basis, result
	Rulebook                 // Terms: basis, result
	Activity                 // Terms: basis
	Description              // Terms: the kind described
	Property                 // Terms: the kind held
	Column                   // Terms: the kind held
	Combination              // Terms: each part
	Pointer                  // Terms: the kind held
)

// Kind is a kind of value.
type Kind struct {
	Form Form
	// Index is the kind's place in Table.All.
	Index int
	// Name and Plural are set for base kinds and protocols.
	Name, Plural string
	// Words is where source text named the kind. Built-in kinds have none.
	Words lexer.Span
	// Identifier is the Inform 6 name, where the library's interface or a
	// "translates into" sentence fixes one.
	Identifier string
	// Parent is the superkind of an object kind, the narrowest protocol of any
	// other kind, and the bound of a declaring variable. Change it with
	// Table.SetParent.
	Parent *Kind
	// Subkinds are the object kinds whose Parent this is.
	Subkinds []*Kind
	Terms    []*Kind
	// Letter is 'A' to 'Z' for a kind variable.
	Letter byte
	// Declares distinguishes "value of kind K" from a plain "K".
	Declares bool
	// Scale is the number of stored units in one of a scaled unit, else 1.
	Scale int
	// Kit is set for a kind that a kit defines.
	Kit *FromKit

	traits     traits
	dimensions dimensions
	derived    bool
}

type traits uint8

const (
	objectTrait traits = 1 << iota
	enumeratedTrait
	arithmeticTrait
	realTrait
	heapTrait
	genericTrait
)

func (k *Kind) has(trait traits) bool { return k != nil && k.traits&trait != 0 }

// IsObject reports whether k is object or one of its subkinds.
func (k *Kind) IsObject() bool { return k.has(objectTrait) }

// IsEnumerated reports whether k's values are named instances that are not objects.
func (k *Kind) IsEnumerated() bool { return k.has(enumeratedTrait) }

// IsArithmetic reports whether k is a number, a time or a unit.
func (k *Kind) IsArithmetic() bool { return k.has(arithmeticTrait) }

// IsReal reports whether k's values are stored in floating point.
func (k *Kind) IsReal() bool { return k.has(realTrait) }

// OnHeap reports whether k's values have an owner and must be copied.
func (k *Kind) OnHeap() bool { return k.has(heapTrait) }

// IsGeneric reports whether k mentions a kind variable.
func (k *Kind) IsGeneric() bool { return k.has(genericTrait) }

// Is reports whether k has the given form. It is false for a nil kind.
func (k *Kind) Is(form Form) bool { return k != nil && k.Form == form }

// IsDefinite reports whether k is one kind, so that a variable could have it.
func (k *Kind) IsDefinite() bool {
	if k == nil || k.Form == Protocol || k.Form == Variable {
		return false
	}
	// Plain "activity" has no basis in particular, and any activity is one.
	if k.Form == Activity && k.Terms[0].Form == Protocol {
		return true
	}
	for _, term := range k.Terms {
		if !term.IsDefinite() {
			return false
		}
	}
	return true
}

// Within reports whether k is ancestor, descends from it, or obeys it.
func (k *Kind) Within(ancestor *Kind) bool {
	for ; k != nil; k = k.Parent {
		if k == ancestor {
			return true
		}
	}
	return false
}

// Depth is the number of ancestors that k has.
func (k *Kind) Depth() int {
	depth := 0
	for k = k.Parent; k != nil; k = k.Parent {
		depth++
	}
	return depth
}

// Result is the last term: what a phrase, rule or rulebook produces.
func (k *Kind) Result() *Kind { return k.Terms[len(k.Terms)-1] }

// String spells the kind as an author would.
func (k *Kind) String() string { return k.spell(false) }

// PluralString spells the kind in the plural.
func (k *Kind) PluralString() string { return k.spell(true) }

func (k *Kind) spell(plural bool) string {
	if k == nil {
		return "nothing"
	}
	ending := ""
	if plural {
		ending = "s"
	}
	switch k.Form {
	case Variable:
		return string(k.Letter) + ending
	case Intermediate:
		return k.dimensions.String()
	case List:
		return "list" + ending + " of " + k.Terms[0].spell(true)
	case Description:
		return "description" + ending + " of " + k.Terms[0].spell(true)
	case Relation:
		if k.Terms[0] == k.Terms[1] {
			return "relation" + ending + " of " + k.Terms[0].spell(true)
		}
		return "relation" + ending + " of " + k.Terms[0].spell(true) + " to " + k.Terms[1].spell(true)
	case Phrase:
		result := k.Result().String()
		if k.Result().Is(Phrase) {
			result = "(" + result + ")"
		}
		return "phrase" + ending + " " + spellTuple(k.Terms[:len(k.Terms)-1]) + " -> " + result
	case Rule:
		return k.spellRule("rule" + ending)
	case Rulebook:
		return k.spellRule("rulebook" + ending)
	case Activity:
		return choose(plural, "activities", "activity") + " on " + k.Terms[0].spell(true)
	case Property:
		return k.Terms[0].spell(true) + " valued " + choose(plural, "properties", "property")
	case Column:
		return k.Terms[0].spell(true) + " valued table column" + ending
	case Combination:
		return "combination" + ending + " " + spellTuple(k.Terms)
	case Pointer:
		return k.Terms[0].String() + " variable-pointer" + ending
	default:
		return strings.ToLower(choose(plural, k.Plural, k.Name))
	}
}

func (k *Kind) spellRule(noun string) string {
	if k.Terms[0].Identifier != "ACTION_NAME_TY" {
		noun = k.Terms[0].spell(true) + " based " + noun
	}
	if k.Result().Form != Void {
		noun += " producing " + k.Result().spell(true)
	}
	return noun
}

func spellTuple(terms []*Kind) string {
	switch len(terms) {
	case 0:
		return "nothing"
	case 1:
		return terms[0].String()
	}
	names := make([]string, len(terms))
	for index, term := range terms {
		names[index] = term.String()
	}
	return "(" + strings.Join(names, ", ") + ")"
}

func choose(first bool, one, other string) string {
	if first {
		return one
	}
	return other
}
