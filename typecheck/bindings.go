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

// widenBinding lets objects of different kinds be given for "value of kind K" and "K". It does the same for lists of
// unrelated kinds of thing, so that doors can be added to containers.
func (c *Checker) widenBinding(use readings.Use, declared *kinds.Kind, bindings *kinds.Bindings) {
	inList := declared.Is(kinds.List)
	if inList {
		declared = declared.Terms[0]
	}
	if !declared.Is(kinds.Variable) || !bindings.Of(declared.Letter).IsObject() {
		return
	}
	plain, wanted := c.kinds.Variable(declared.Letter, nil), c.kinds.Object
	if inList {
		plain, wanted = c.kinds.ListOf(plain), c.kinds.ListOf(wanted)
	}
	for index, token := range use.Phrase.Tokens {
		if token.Sort != model.ValueToken || token.Kind != plain {
			continue
		}
		value, _ := c.value(use.Tokens[index], wanted)
		if value == nil {
			continue
		}
		given := value.Kind()
		if inList {
			given = given.Terms[0]
		}
		if joined := c.kinds.Join(bindings.Of(declared.Letter), given); joined.IsObject() && (!inList || joined != c.kinds.Object) {
			bindings[declared.Letter-'A'] = joined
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
