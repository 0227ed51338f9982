//go:build !wasm

package glk

import (
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// convert puts a text in a case or a normal form.
func convert(text string, form int) string {
	switch form {
	case unicode.UpperCase:
		return cases.Upper(language.Und).String(text)
	case unicode.LowerCase:
		return cases.Lower(language.Und).String(text)
	case unicode.TitleCase:
		return cases.Title(language.Und).String(text)
	case decomposed:
		return norm.NFD.String(text)
	}
	return norm.NFC.String(text)
}
