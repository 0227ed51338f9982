package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ConvertApostrophes turns each single quotation mark into a double one, unless
// it is between two letters or begins the "'s" that follows a substitution.
func ConvertApostrophes(run string) string {
	if !strings.Contains(run, "'") {
		return run
	}
	converted := []byte(run)
	for index, character := range converted {
		if character != '\'' || index == 0 && (run == "'s" || strings.HasPrefix(run, "'s ")) {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(run[:index])
		after, _ := utf8.DecodeRuneInString(run[index+1:])
		if !unicode.IsLetter(before) || !unicode.IsLetter(after) {
			converted[index] = '"'
		}
	}
	return string(converted)
}

// HasNumberPlural reports whether a run has an apostrophe, as in "1970's", that ConvertApostrophes mistakes.
func HasNumberPlural(run string) bool {
	if strings.IndexByte(run, '\'') < 0 {
		return false
	}
	for before, after, found := strings.Cut(run, "'s"); found; before, after, found = strings.Cut(after, "'s") {
		last, _ := utf8.DecodeLastRuneInString(before)
		if next, _ := utf8.DecodeRuneInString(after); unicode.IsDigit(last) && !unicode.IsLetter(next) {
			return true
		}
	}
	return false
}
