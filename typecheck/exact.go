package typecheck

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// A story may define one wording for hundreds of particular things, as in "To polish (T - the lamp)". A miss is an
// argument that has been found not to be the thing that some of those ask for, and rules out the others like them at
// the cost of one comparison each.
type miss struct {
	// count is the number of uses that it has ruled out the slow way.
	count int
	token int
	words lexer.Span
	kind  *kinds.Kind
	value model.Expression
}

// noteMiss looks at why a use has failed.
func (c *Checker) noteMiss(m *miss, use readings.Use, failure *Fault) {
	if failure == nil || failure.Code != problems.NotExactValueWanted || c.Observer != nil {
		return
	}
	if token := slices.Index(use.Tokens, failure.Span); token >= 0 && !use.Phrase.Generic {
		kind := use.Phrase.Tokens[token].Kind
		value, _ := c.value(failure.Span, kind)
		*m = miss{count: m.count + 1, token: token, words: failure.Span, kind: kind, value: value}
	}
}

// rulesOut waits for a second failure, since the problem for a use that nothing fits says if there were several.
func (m *miss) rulesOut(use readings.Use) bool {
	if m.count < 2 || m.value == nil || m.token >= len(use.Tokens) || use.Tokens[m.token] != m.words {
		return false
	}
	token := use.Phrase.Tokens[m.token]
	if token.Kind != m.kind || token.Description == nil || token.Description.Value == nil {
		return false
	}
	same, known := sameConstant(token.Description.Value, m.value)
	return known && !same
}
