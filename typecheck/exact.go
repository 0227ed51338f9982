package typecheck

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// A story may define one wording for hundreds of particular things, as in "To polish (T - the lamp)", or of kinds. A use
// is tried only with the definitions that could take it.

// A family is the phrases of a crowd that each ask for one constant, of one kind and one sort, in the same token.
type family struct {
	token   int
	kind    *kinds.Kind
	named   bool
	members []*model.Phrase
	asking  map[exactValue][]*model.Phrase
}

// families divides a crowd.
type families struct {
	all []*family
	// trees has the rest that take an object, by the token that does.
	trees  []kindTree
	others []*model.Phrase
}

// An exactValue is a constant in a form that can be compared.
type exactValue struct {
	entity  model.Entity
	integer int32
	real    float64
}

func exactValueOf(value model.Expression) (exact exactValue, known bool) {
	switch constant := resolved(value).(type) {
	case *model.Literal:
		return exactValue{integer: constant.Value, real: constant.Real}, true
	case *model.Named:
		return exactValue{entity: constant.Entity}, true
	}
	return exact, false
}

func (v exactValue) isNamed() bool { return v.entity != nil }

// sameConstant reports whether two values are known to be equal, and whether that could be told at all.
func sameConstant(a, b model.Expression) (same, known bool) {
	first, firstKnown := exactValueOf(a)
	second, secondKnown := exactValueOf(b)
	known = firstKnown && secondKnown && first.isNamed() == second.isNamed()
	return known && first == second, known
}

// choicesAmong is choices for uses that may be of crowds.
func (c *Checker) choicesAmong(room []choice, uses []readings.Use, span lexer.Span) ([]choice, *Fault) {
	// Phrases may be added until the world is complete, and those who watch must see every attempt.
	if slices.ContainsFunc(uses, readings.Use.IsOfCrowd) && c.Story.Frozen() && c.Observer == nil && !c.text.Strict() {
		if choices, fault := c.choices(room, readings.Disperse(uses, c.candidates), span, lexer.Span{}); len(choices) > 0 {
			return choices, fault
		}
	}
	// The reason why nothing fits is chosen from among all the failures.
	return c.choices(room, readings.Disperse(uses, readings.Use.Everyone), span, lexer.Span{})
}

// candidates gives the phrases of a crowd that are worth trying.
func (c *Checker) candidates(use readings.Use) []*model.Phrase {
	if c.families[use.Crowd] == nil {
		c.families[use.Crowd] = divideCrowd(*use.Crowd)
	}
	divided := c.families[use.Crowd]
	chosen := slices.Clone(divided.others)
	for _, each := range divided.all {
		value, _ := c.value(use.Tokens[each.token], each.kind)
		exact, known := exactValueOf(value)
		if known && each.named == exact.isNamed() {
			chosen = append(chosen, each.asking[exact]...)
		} else {
			chosen = append(chosen, each.members...)
		}
	}
	for token, tree := range divided.trees {
		if tree.within != nil {
			chosen = tree.appendFor(chosen, c.objectKindOf(use.Tokens[token]))
		}
	}
	return chosen
}

func divideCrowd(crowd readings.Crowd) *families {
	divided := &families{}
	for _, phrase := range crowd {
		token, exact := exactToken(phrase)
		if token < 0 {
			divided.addByKind(phrase)
			continue
		}
		kind, named := phrase.Tokens[token].Kind, exact.isNamed()
		at := slices.IndexFunc(divided.all, func(f *family) bool { return f.token == token && f.kind == kind && f.named == named })
		if at < 0 {
			at = len(divided.all)
			divided.all = append(divided.all, &family{token: token, kind: kind, named: named, asking: map[exactValue][]*model.Phrase{}})
		}
		own := divided.all[at]
		own.members, own.asking[exact] = append(own.members, phrase), append(own.asking[exact], phrase)
	}
	return divided
}

// exactToken finds the last token of an ordinary phrase that asks for one constant, or gives -1.
func exactToken(phrase *model.Phrase) (int, exactValue) {
	if phrase.IsOrdinary() {
		for index, token := range slices.Backward(phrase.Tokens) {
			if token.Description == nil || token.Sort != model.ValueToken {
				continue
			}
			if exact, known := exactValueOf(token.Description.Value); known {
				return index, exact
			}
		}
	}
	return -1, exactValue{}
}
