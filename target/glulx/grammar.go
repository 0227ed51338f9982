package glulx

import (
	"slices"
	"strings"

	"nib/inter"
)

// The types of token in a grammar table.
const (
	elementaryToken  = 0x01
	prepositionToken = 0x42
	filterToken      = 0x83
	attributeToken   = 0x04
	scopeToken       = 0x85
	routineToken     = 0x86
	endOfLine        = 0x0F

	anotherFollows = 0x20
	followsAnother = 0x10

	mostLines = 255
)

type verb struct {
	symbol
	number int
	lines  []inter.GrammarLine
}

func trimAction(name string) string { return strings.TrimPrefix(name, "##") }

// gatherVerbs applies the Verb and Extend directives in order.
func (b *builder) gatherVerbs() (verbs []*verb) {
	for _, definition := range b.program.Definitions {
		directive := definition.Verb
		if directive == nil {
			continue
		}
		flags := verbFlags
		if directive.Meta {
			flags |= metaFlag
		}
		var target *verb
		if earlier := directive.SameAs; earlier != "" || directive.Extension != inter.NewVerb {
			if earlier == "" {
				earlier = directive.Words[0]
			}
			if target = b.dictionary.add(earlier, 0).verb; target == nil {
				b.report(inter.UnknownName, nil, "there is no earlier grammar for the verb '%s'", earlier)
				continue
			}
		}
		if target == nil || directive.Only {
			separate := &verb{number: len(verbs)}
			if target != nil {
				separate.lines = target.lines
			}
			target = separate
			verbs = append(verbs, target)
		}
		for _, word := range directive.Words {
			b.dictionary.add(word, flags).verb = target
		}
		switch directive.Extension {
		case inter.ExtendFirst:
			target.lines = slices.Concat(directive.Lines, target.lines)
		case inter.ExtendReplace:
			target.lines = directive.Lines
		default:
			target.lines = slices.Concat(target.lines, directive.Lines)
		}
	}
	return verbs
}

func (b *builder) writeGrammar() {
	data, verbs := &b.data, b.gatherVerbs()
	data.mark(b.table("#grammar_table"))
	data.word(int32(len(verbs)))
	for _, current := range verbs {
		data.constant(addressOf(&current.symbol))
	}
	for _, current := range verbs {
		if len(current.lines) > mostLines {
			b.report(inter.OverLimit, nil, "a verb has %d lines of grammar, and the most is %d", len(current.lines), mostLines)
		}
		data.mark(&current.symbol)
		data.byte(byte(len(current.lines)))
		for _, line := range current.lines {
			data.short(int(b.static(line.Action).value))
			if line.Reverse {
				data.byte(1)
			} else {
				data.byte(0)
			}
			for _, token := range line.Tokens {
				b.writeToken(token)
			}
			data.byte(endOfLine)
		}
	}
	data.mark(b.table("#actions_table"))
	data.word(int32(len(b.actions)))
	for _, action := range b.actions {
		data.constant(b.resolve(trimAction(action.Name)+"Sub", nil))
	}
}

func (b *builder) writeToken(token inter.GrammarToken) {
	put := func(sort byte, value operand) {
		b.data.byte(sort)
		b.data.constant(value)
	}
	switch value := b.static(token.Value); token.Sort {
	case inter.TokenPreposition:
		for index, word := range token.Words {
			sort := byte(prepositionToken)
			if index > 0 {
				sort |= followsAnother
			}
			if index < len(token.Words)-1 {
				sort |= anotherFollows
			}
			put(sort, addressOf(&b.dictionary.add(word, prepositionFlag).symbol))
		}
	case inter.TokenNounFilter:
		put(filterToken, value)
	case inter.TokenScope:
		put(scopeToken, value)
	case inter.TokenRoutine:
		if value.isNumber() {
			put(attributeToken, value)
		} else {
			put(routineToken, value)
		}
	default:
		put(elementaryToken, number(int(token.Sort)))
	}
}
