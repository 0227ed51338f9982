package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// inferBindings finds what the kind variables of a phrase stand for in one use.
func (c *Checker) inferBindings(use readings.Use) *kinds.Bindings {
	bindings := &kinds.Bindings{}
	var postponed []int
	for index, token := range use.Phrase.Tokens {
		span := use.Tokens[index]
		switch {
		case token.Kind.Is(kinds.Column) && token.Kind.Terms[0].Is(kinds.Variable):
			// What is looked for in a column takes the column's kind, though a topic is looked for with words.
			if column := c.column(span); column != nil && column.Kind().Terms[0] != c.kinds.Topic {
				held := column.Kind().Terms[0]
				if letter := token.Kind.Terms[0].Letter; bindings.Of(letter) == nil {
					bindings[letter-'A'] = held
				}
			}
		case !declaresVariable(token.Kind):
		case token.Sort == model.KindToken:
			c.kinds.Infer(c.namedKind(span), token.Kind, bindings)
		default:
			value, _ := c.value(span, token.Kind)
			if value == nil || value.Kind().IsGeneric() {
				postponed = append(postponed, index)
				continue
			}
			c.kinds.Infer(value.Kind(), token.Kind, bindings)
			c.widenBinding(use, token.Kind, bindings)
			c.widenListBinding(use, token.Kind, bindings)
		}
	}
	// A generic phrase given as a value takes its own kind from the other arguments.
	for _, index := range postponed {
		pattern := use.Phrase.Tokens[index].Kind
		c.inferFromPlainUses(use, bindings)
		if value, _ := c.value(use.Tokens[index], c.kinds.Substitute(pattern, bindings)); value != nil {
			c.kinds.Infer(value.Kind(), pattern, bindings)
		}
		// A plain "K" may have suggested a kind that "arithmetic value of kind K" does not allow.
		if pattern.Is(kinds.Variable) && c.kinds.Conforms(bindings.Of(pattern.Letter), pattern) == kinds.Never {
			bindings[pattern.Letter-'A'] = nil
		}
	}
	return bindings
}

// widenBinding lets two objects of different kinds be given for "value of kind K" and "K".
func (c *Checker) widenBinding(use readings.Use, declared *kinds.Kind, bindings *kinds.Bindings) {
	if !declared.Is(kinds.Variable) || !bindings.Of(declared.Letter).IsObject() {
		return
	}
	for index, token := range use.Phrase.Tokens {
		if token.Sort == model.ValueToken && token.Kind == c.kinds.Variable(declared.Letter, nil) {
			if value, _ := c.value(use.Tokens[index], c.kinds.Object); value != nil {
				bindings[declared.Letter-'A'] = c.kinds.Join(bindings.Of(declared.Letter), value.Kind())
			}
		}
	}
}

// widenListBinding does the same for lists of unrelated kinds of thing, so that doors can be added to containers.
func (c *Checker) widenListBinding(use readings.Use, declared *kinds.Kind, bindings *kinds.Bindings) {
	if !declared.Is(kinds.List) || !declared.Terms[0].Is(kinds.Variable) || !bindings.Of(declared.Terms[0].Letter).IsObject() {
		return
	}
	letter := declared.Terms[0].Letter
	for index, token := range use.Phrase.Tokens {
		if token.Sort != model.ValueToken || !token.Kind.Is(kinds.List) || token.Kind.Terms[0] != c.kinds.Variable(letter, nil) {
			continue
		}
		value, _ := c.value(use.Tokens[index], nil)
		if value == nil || !value.Kind().Is(kinds.List) || !value.Kind().Terms[0].IsObject() {
			continue
		}
		if joined := c.kinds.Join(bindings.Of(letter), value.Kind().Terms[0]); joined != c.kinds.Object {
			bindings[letter-'A'] = joined
		}
	}
}

func (c *Checker) inferFromPlainUses(use readings.Use, bindings *kinds.Bindings) {
	for index, token := range use.Phrase.Tokens {
		if token.Sort == model.ValueToken && token.Kind.Is(kinds.Variable) && bindings.Of(token.Kind.Letter) == nil {
			if value, _ := c.value(use.Tokens[index], nil); value != nil {
				bindings[token.Kind.Letter-'A'] = value.Kind()
			}
		}
	}
}

func (c *Checker) namedKind(span lexer.Span) *kinds.Kind {
	return c.Lexicon.Kind(c.text.StripArticle(span), c.scope.Bindings)
}
