package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ConvertApostrophes turns each single quotation mark into a double one, unless
// it is inside a word or begins the "'s" that follows a substitution.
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
		if !isAlphanumeric(before) || !isAlphanumeric(after) {
			converted[index] = '"'
		}
	}
	return string(converted)
}

func isAlphanumeric(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}
