package source

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns the bytes of a file into text. A file with no byte order mark is UTF-8, or failing that Windows-1252.
func Decode(saved []byte) string { return decode(string(saved)) }

func decode(saved string) string {
	unmarked := encoding.Nop
	if !utf8.ValidString(saved) {
		unmarked = charmap.Windows1252
	}
	text, _, _ := transform.String(unicode.BOMOverride(unmarked.NewDecoder()), saved) // bad bytes become U+FFFD
	return text
}

// EncodeLike saves a text in the encoding that another was saved in.
func EncodeLike(saved []byte, text string) ([]byte, error) {
	old := Decode(saved)
	for _, form := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if again, err := form.NewEncoder().String(old); err == nil && again == string(saved) {
			return form.NewEncoder().Bytes([]byte(text))
		}
	}
	return nil, errors.New("its encoding cannot be kept; save it as UTF-8")
}

// checkLegible refuses a text that Decode can only have garbled.
func checkLegible(text, saved string) error {
	lineAt := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
	if at := strings.IndexByte(text, 0); at >= 0 {
		return fmt.Errorf("line %d has a zero byte, so it is not text, or is UTF-16 with no byte order mark; save it as "+
			"UTF-8", lineAt(at))
	}
	if utf8.ValidString(saved) {
		return nil
	}
	// These are what bad bytes become, and the punctuation and accents of UTF-8 when read as Windows-1252.
	if at := regexp.MustCompile("\ufffd|â€|Ã[\u00a0-\u00bf]").FindStringIndex(text); at != nil {
		return fmt.Errorf("it mixes encodings, so line %d would be garbled; save it as UTF-8", lineAt(at[0]))
	}
	return nil
}
