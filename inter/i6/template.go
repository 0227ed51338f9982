package i6

import (
	"strings"

	"nib/inter"
)

// A Template is the text between "(-" and "-)" in a phrase's definition.
type Template struct {
	Parts []Part
}

// A Part is a run of tokens and the hole that follows it. Only the last part may have no hole.
type Part struct {
	Tokens []Token
	Hole   *Hole
}

// BeginsWith reports whether the part's first token is a certain symbol.
func (p Part) BeginsWith(symbol string) bool { return len(p.Tokens) > 0 && p.Tokens[0].is(symbol) }

// A Hole is {name}, {-directive:operand:second} or (+ Inform 7 +).
type Hole struct {
	Directive string // without its dash; empty for {name} and for Inform 7
	Operand   string // the name, the first operand, or the Inform 7 text
	Second    string
	Inform7   bool
	Offset    int32 // where the hole's text starts in the source
}

// ParseTemplate splits a template at its holes. Faults in the Inform 6 show when a stream that holds it is parsed.
func (p *Program) ParseTemplate(source *inter.Source) *Template {
	template := &Template{}
	tokens := p.reusableTokens(source, inTemplate)
	start := 0
	for index, token := range tokens {
		if token.kind == tokenHole || token.kind == tokenInform7 {
			template.Parts = append(template.Parts, Part{tokens[start:index], readHole(token)})
			start = index + 1
		}
	}
	if start < len(tokens) {
		template.Parts = append(template.Parts, Part{Tokens: tokens[start:]})
	}
	return template
}

func readHole(token Token) *Hole {
	if token.kind == tokenInform7 {
		return &Hole{Operand: token.text, Inform7: true, Offset: token.offset + int32(len("(+"))}
	}
	hole := &Hole{Offset: token.offset + int32(len("{"))}
	operands := token.text
	if directive, found := strings.CutPrefix(operands, "-"); found {
		hole.Directive, operands, _ = strings.Cut(directive, ":")
	}
	hole.Operand, hole.Second, _ = strings.Cut(operands, ":")
	hole.Directive = strings.TrimSpace(hole.Directive)
	hole.Operand = strings.TrimSpace(hole.Operand)
	hole.Second = strings.TrimSpace(hole.Second)
	return hole
}
