package i6

import (
	"strings"

	"nib/inter"
)

// A conditional is one of the directives of conditional compilation.
type conditional uint8

const (
	notConditional conditional = iota
	ifDefined
	ifNotDefined
	ifTrue
	ifFalse
	ifVersion3
	ifVersion5
	ifNot
	endIf
)

func conditionalOf(word string) conditional {
	word = strings.TrimPrefix(word, "#")
	if word == "" || word[0]|0x20 != 'i' && word[0]|0x20 != 'e' {
		return notConditional
	}
	for index, keyword := range [...]string{"ifdef", "ifndef", "iftrue", "iffalse", "ifv3", "ifv5", "ifnot", "endif"} {
		if inter.SameName(word, keyword) {
			return ifDefined + conditional(index)
		}
	}
	return notConditional
}

// applyConditionals removes the directives from the tokens, along with the code that they exclude.
func (p *parser) applyConditionals() {
	kept := p.buffer()
	var open []bool // whether each enclosing branch is taken
	excluded := 0   // how many of them are not
	for !p.atEnd() {
		token := p.next()
		directive := notConditional
		if token.kind == tokenHash {
			directive = conditionalOf(token.text)
		}
		switch {
		case directive == notConditional:
			if excluded == 0 {
				kept = append(kept, *token)
			}
			continue
		case directive < ifNot:
			taken := excluded == 0 && p.condition(directive)
			for !p.atEnd() && !p.peek().is(";") {
				p.at++
			}
			if open = append(open, taken); !taken {
				excluded++
			}
		case len(open) == 0:
			p.fail(token.text + " has no #Ifdef or #Iftrue before it")
		case directive == ifNot:
			if taken := &open[len(open)-1]; *taken {
				*taken = false
				excluded++
			} else {
				*taken = true
				excluded--
			}
		default:
			if !open[len(open)-1] {
				excluded--
			}
			open = open[:len(open)-1]
		}
		p.accept(";")
	}
	if len(open) > 0 {
		p.fail("an #Endif is missing")
	}
	if p.failed {
		return
	}
	p.recycle(p.tokens)
	p.tokens = append(kept, Token{})
	p.at = 0
}

// condition reads and tests what follows one of the directives that begin with "if".
func (p *parser) condition(directive conditional) bool {
	switch directive {
	case ifDefined, ifNotDefined:
		return p.isDefined(p.identifier("a name")) == (directive == ifDefined)
	case ifTrue, ifFalse:
		value, known := p.consult().Evaluate(p.expression())
		if !known {
			p.fail("this condition cannot be worked out before the story runs")
		}
		return (value != 0) == (directive == ifTrue)
	}
	return directive == ifVersion5
}

// isDefined also knows the names VN_1610 and so on, which say that Inform 6 is at least that version.
func (p *Program) isDefined(name string) bool {
	if version, found := strings.CutPrefix(name, "VN_"); found && len(version) == 4 {
		return version <= "1641"
	}
	return p.assume(name)
}
