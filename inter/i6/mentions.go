package i6

import (
	"strings"

	"nib/inter"
)

// Mentions lists, in lower case, the names and system constants in a passage or template, and the words of the Inform 7
// inside its "(+ +)". Comments and quoted texts mention nothing.
func Mentions(code string) []string {
	var names []string
	for _, token := range tokenise(nil, &inter.Source{Text: code}, 0, len(code), inTemplate) {
		switch token.kind {
		case tokenName, tokenHash:
			names = append(names, strings.ToLower(token.text))
		case tokenInform7:
			names = append(names, strings.Fields(strings.ToLower(token.text))...)
		}
	}
	return names
}
