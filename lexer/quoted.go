package lexer

import (
	"strings"

	"nib/problems"
)

// Piece is part of a quoted text: a run of literal characters, or else the words of one [substitution].
type Piece struct {
	Literal      string
	Substitution Span
}

// IsSubstitution tells the two sorts of piece apart.
func (p Piece) IsSubstitution() bool {
	return p.Substitution != Span{}
}

// Quoted gives the characters between the quotation marks of a text. A line ending and the white space around it
// become one space, and a blank line becomes "\n\n". Square brackets and apostrophes are left as they are.
func (t *Text) Quoted(index int32) string {
	return joinLines(strings.TrimSuffix(strings.TrimPrefix(t.Raw(index), `"`), `"`))
}

// Pieces cuts a quoted text at its square brackets, and lexes the substitutions. If the brackets are faulty it reports
// that, once, and gives false.
func (t *Text) Pieces(index int32) ([]Piece, bool) {
	pieces, known := t.pieces[index]
	if !known {
		pieces = t.cutPieces(index)
		t.pieces[index] = pieces
	}
	return pieces, pieces != nil
}

func (t *Text) cutPieces(index int32) []Piece {
	raw := t.Raw(index)
	fail := func(code problems.Code, message string) []Piece {
		t.Report(code, One(index), "%s To print a square bracket, write [bracket] or [close bracket].", message)
		return nil
	}
	pieces := []Piece{}
	start, open := 1, false
	for at := 1; at < len(raw)-1; at++ {
		switch raw[at] {
		case '[':
			if open {
				return fail(problems.NestedSubstitution, "This text opens one substitution inside another.")
			}
			if at > start {
				pieces = append(pieces, Piece{Literal: joinLines(raw[start:at])})
			}
			start, open = at+1, true
		case ']':
			if !open {
				return fail(problems.UnopenedSubstitution, "This text has a ']' with no '[' before it.")
			}
			words := t.LexInside(index, start, at)
			if words.Empty() {
				return fail(problems.EmptySubstitution, "This text has a substitution with nothing in it.")
			}
			pieces = append(pieces, Piece{Substitution: words})
			start, open = at+1, false
		}
	}
	if open {
		return fail(problems.UnclosedSubstitution, "This text has a '[' with no ']' after it.")
	}
	if start < len(raw)-1 {
		pieces = append(pieces, Piece{Literal: joinLines(raw[start : len(raw)-1])})
	}
	return pieces
}

func joinLines(content string) string {
	if strings.IndexByte(content, '\n') < 0 {
		return strings.ReplaceAll(content, "\t", " ")
	}
	var joined strings.Builder
	joined.Grow(len(content))
	for {
		line, rest, more := strings.Cut(content, "\n")
		if !more {
			joined.WriteString(line)
			return strings.ReplaceAll(joined.String(), "\t", " ")
		}
		joined.WriteString(strings.TrimRight(line, " \t"))
		content = strings.TrimLeft(rest, " \t\n")
		if endings := 1 + strings.Count(rest[:len(rest)-len(content)], "\n"); endings > 1 {
			joined.WriteString(strings.Repeat("\n", endings))
		} else {
			joined.WriteByte(' ')
		}
	}
}
