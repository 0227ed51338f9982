package assembly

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

// A Verb is the grammar that some command words share.
type Verb struct {
	Number int
	lines  []inter.GrammarLine
}

// ActionName gives an action's name without its "##".
func ActionName(action *inter.Definition) string { return strings.TrimPrefix(action.Name, "##") }

// gatherVerbs applies the Verb, Extend and Dictionary directives in order.
func (s *Story) gatherVerbs() {
	for _, directive := range s.Directives {
		if word := directive.Value; word != nil && word.Op == inter.OpWord {
			var flags Operand
			if len(directive.Entries) > 0 {
				flags = s.serial.Static(directive.Entries[0])
			}
			s.addWord(word.Text, uint16(flags.Value))
		}
	}
	for _, directive := range s.grammar {
		s.applyVerb(directive)
	}
}

func (s *Story) applyVerb(directive *inter.Verb) {
	flags := verbFlags
	if directive.Meta {
		flags |= metaFlag
	}
	var target *Verb
	if earlier := directive.SameAs; earlier != "" || directive.Extension != inter.NewVerb {
		if earlier == "" {
			earlier = directive.Words[0]
		}
		if target = s.addWord(earlier, 0).Verb; target == nil {
			s.serial.Report(inter.UnknownName, nil, "there is no earlier grammar for the verb '%s'", earlier)
			return
		}
	}
	if target == nil || directive.Only {
		separate := &Verb{Number: len(s.Verbs)}
		if target != nil {
			separate.lines = target.lines
		}
		target = separate
		s.Verbs = append(s.Verbs, target)
	}
	for _, word := range directive.Words {
		s.addWord(word, flags).Verb = target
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

// Grammar adds the address of each verb's lines, and then the lines. The function writes the start of one.
func (a *Assembler) Grammar(beginLine func(action int, reverse bool)) {
	addresses := a.Here()
	a.Zeros(a.WordSize * len(a.Verbs))
	for index, verb := range a.Verbs {
		if len(verb.lines) > mostLines {
			a.Report(inter.OverLimit, nil, "a verb has %d lines of grammar, and the most is %d", len(verb.lines), mostLines)
		}
		a.SetWord(addresses+a.WordSize*index, a.Address())
		a.Byte(byte(len(verb.lines)))
		for _, line := range verb.lines {
			beginLine(int(a.Static(line.Action).Value), line.Reverse)
			for _, token := range line.Tokens {
				a.token(token)
			}
			a.Byte(endOfLine)
		}
	}
}

// Address gives the address of the next byte. It is only for the assembler that makes the machine's tables.
func (a *Assembler) Address() Operand {
	symbol := a.NewSymbol()
	a.Mark(symbol)
	return AddressOf(symbol)
}

// ActionRoutines adds the routine of each action.
func (a *Assembler) ActionRoutines() {
	for _, action := range a.Actions {
		a.Word(a.Named(ActionName(action) + "Sub"))
	}
}

func (a *Assembler) token(token inter.GrammarToken) {
	put := func(sort byte, value Operand) {
		a.Byte(sort)
		a.Word(value)
	}
	switch value := a.Static(token.Value); token.Sort {
	case inter.TokenPreposition:
		for index, word := range token.Words {
			sort := byte(prepositionToken)
			if index > 0 {
				sort |= followsAnother
			}
			if index < len(token.Words)-1 {
				sort |= anotherFollows
			}
			put(sort, a.literal(literal{word, wordLiteral, prepositionFlag}))
		}
	case inter.TokenNounFilter:
		put(filterToken, value)
	case inter.TokenScope:
		put(scopeToken, value)
	case inter.TokenRoutine:
		if value.IsNumber() {
			put(attributeToken, value)
		} else {
			put(routineToken, value)
		}
	default:
		put(elementaryToken, Number(int(token.Sort)))
	}
}
