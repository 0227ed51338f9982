package i6

import (
	"slices"
	"strings"

	"nib/inter"
)

// A Word is a token as it is written, for those who edit Inform 6 rather than compile it.
type Word struct {
	// Text is the word's spelling, with any quotation marks or braces.
	Text       string
	Start, End int
	IsName     bool
	// IsHole is set for "{name}" and "{-command}".
	IsHole bool
}

// Words divides code, which need not be whole or correct, and leaves out its comments.
func Words(code string) []Word {
	var words []Word
	s := scanner{text: code, dialect: inTemplate}
	for s.skipSpace(); s.at < len(code); s.skipSpace() {
		var token Token
		s.scan(&token)
		start, end := int(token.offset), min(s.at, len(code))
		words = append(words, Word{code[start:end], start, end, token.kind == tokenName, token.kind == tokenHole})
	}
	return words
}

// A Directive is the head of a routine or of another directive.
type Directive struct {
	// Keyword is in lower case. It is "[" for a routine, and empty for an object that begins with its class.
	Keyword string
	// Name is what the directive defines or tests, if anything.
	Name       string
	Start, End int
}

// Directives lists the directives of some code.
func Directives(code string) []Directive {
	var found []Directive
	for _, each := range Skim(&inter.Source{Text: code}).directives {
		found = append(found, Directive{each.keyword, each.name, int(each.start), int(each.end)})
	}
	return found
}

// Nesting gives 1 for a word that opens a conditional, such as "#Ifdef", -1 for "#Endif", and otherwise 0.
func (w Word) Nesting() int {
	switch w.Keyword() {
	case "ifdef", "ifndef", "iftrue", "iffalse", "ifv3", "ifv5":
		return 1
	case "endif":
		return -1
	}
	return 0
}

// Keyword gives a word as a Directive would have it.
func (w Word) Keyword() string {
	return strings.ToLower(strings.TrimPrefix(w.Text, "#"))
}

// PairsConditionals reports whether each "#Ifdef" or the like has its "#Endif", inside routines too.
func PairsConditionals(code string) bool {
	open := 0
	for _, word := range Words(code) {
		if open += word.Nesting(); open < 0 || open == 0 && word.Keyword() == "ifnot" {
			return false
		}
	}
	return open == 0
}

// IsWhole reports whether code is made of finished directives, with each conditional closed. A stretch from the inside
// of a routine is not.
func IsWhole(code string) bool {
	return PairsConditionals(code) && !slices.ContainsFunc(Directives(code), func(directive Directive) bool {
		closing := byte(';')
		if directive.Keyword == "[" {
			closing = ']'
		}
		return directive.Keyword == "" || code[directive.End-1] != closing
	})
}
