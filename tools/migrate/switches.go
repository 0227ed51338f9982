package migrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nib/inter/i6"
)

// listRanges turns a case such as "1 to 3:" into "1, 2, 3:". It is not complete if one is too long, or has named ends.
func listRanges(code string) (listed string, isComplete bool) {
	const longest = 256
	isComplete = true
	listed = rewriteWords(code, func(words []i6.Word, index int) string {
		if words[index].Text != "to" || index < 2 || index+2 >= len(words) || words[index+2].Text != ":" && words[index+2].Text != "," {
			return ""
		}
		first, isFirst := literalValue(words[index-1].Text)
		last, isLast := literalValue(words[index+1].Text)
		if !isFirst || !isLast || words[index-2].Text == "-" || last <= first || last-first > longest {
			isComplete = false
			return ""
		}
		between := ","
		for value := first + 1; value < last; value++ {
			between += fmt.Sprintf(" %d,", value)
		}
		return between
	})
	return listed, isComplete
}

func literalValue(word string) (value int64, known bool) {
	if len(word) == len("'a'") && word[0] == '\'' {
		return int64(word[1]), true
	}
	base := 10
	if digits, isHex := strings.CutPrefix(word, "$"); isHex {
		word, base = digits, 16
	}
	value, err := strconv.ParseInt(word, base, 32)
	return value, err == nil
}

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
