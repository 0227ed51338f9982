package migrate

import (
	"slices"
	"strings"
	"unicode"

	"nib/inter/i6"
)

// liftConditionalCases rewrites each switch that has an "#Ifdef" around some of its cases, as a conditional around two
// whole switches.
func liftConditionalCases(code string) string {
	words := i6.Words(code)
	for at, word := range words {
		if word.Text != "switch" {
			continue
		}
		open := slices.IndexFunc(words[at:], func(each i6.Word) bool { return each.Text == "{" }) + at
		if open < at {
			break
		}
		end := closingBrace(words, open)
		found, isAroundCases := conditionalAmongCases(words[open+1 : end])
		if !isAroundCases || end == len(words) {
			continue
		}
		before, after := code[word.Start:found.test.start], code[found.end.end:words[end].End]
		lifted := "\n" + code[found.test.start:found.test.end] + "\n" +
			before + code[found.test.end:found.otherwise.start] + after + "\n#Ifnot;\n" +
			before + code[min(found.otherwise.end, found.end.start):found.end.start] + after + "\n#Endif;\n"
		// Inform takes braces only where they belong to a statement.
		if at > 0 && (words[at-1].Text == ")" || words[at-1].Text == "else") {
			lifted = "{" + lifted + "}"
		}
		return liftConditionalCases(code[:word.Start] + lifted + code[words[end].End:])
	}
	return code
}

// closingBrace gives the index of the brace that closes one, or the number of words if none does.
func closingBrace(words []i6.Word, open int) int {
	depth := 0
	for at := open; at < len(words); at++ {
		switch words[at].Text {
		case "{":
			depth++
		case "}":
			if depth--; depth == 0 {
				return at
			}
		}
	}
	return len(words)
}

// A stretch is the offsets of a directive.
type stretch struct{ start, end int }

// A conditional is an "#Ifdef", its "#Ifnot" and its "#Endif". Without an "#Ifnot", the last stands for both.
type conditional struct{ test, otherwise, end stretch }

// conditionalAmongCases finds the first conditional in the body of a switch that holds one of its labels.
func conditionalAmongCases(words []i6.Word) (found conditional, exists bool) {
	directive := func(at int) stretch {
		length := max(0, slices.IndexFunc(words[at:], func(word i6.Word) bool { return word.Text == ";" }))
		return stretch{words[at].Start, words[at+length].End}
	}
	depth, open, hasLabel := 0, 0, false
	for at, word := range words {
		switch {
		case word.Text == "{" || word.Text == "(":
			depth++
		case word.Text == "}" || word.Text == ")":
			depth--
		case depth > 0:
		case word.Text == ":":
			hasLabel = true
		case word.Nesting() > 0:
			if open++; open == 1 {
				found, hasLabel = conditional{test: directive(at)}, false
			}
		case word.Keyword() == "ifnot" && open == 1:
			found.otherwise = directive(at)
		case word.Nesting() < 0:
			if open--; open == 0 && hasLabel {
				if found.end = directive(at); found.otherwise == (stretch{}) {
					found.otherwise = found.end
				}
				return found, true
			}
		}
	}
	return found, false
}

// renameReservedLocals adds an underscore to each local that is named like a statement, as Inform 6 itself allows.
func renameReservedLocals(code string) string {
	var renamed strings.Builder
	var locals []string
	words, at, inHeader := i6.Words(code), 0, false
	for index, word := range words {
		name := strings.ToLower(word.Text)
		switch {
		case word.Text == "[" || word.Text == "]":
			locals, inHeader = nil, word.Text == "["
		case word.Text == ";":
			inHeader = false
		case inHeader && slices.Contains([]string{"font", "restore", "spaces", "style"}, name):
			locals = append(locals, name)
		}
		// As a statement, it is followed by a word or a number.
		if slices.Contains(locals, name) && (inHeader || !beginsStatement(words, index)) {
			renamed.WriteString(code[at:word.End] + "_")
			at = word.End
		}
	}
	return renamed.String() + code[at:]
}

func beginsStatement(words []i6.Word, index int) bool {
	if index+1 == len(words) || !slices.Contains([]string{";", "{", "}", ")", ":", "else"}, words[index-1].Text) {
		return false
	}
	next := words[index+1]
	return next.IsName || unicode.IsDigit(rune(next.Text[0]))
}
