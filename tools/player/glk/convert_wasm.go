package glk

import (
	"unicode"
	"unsafe"
)

// greatestGrowth bounds how many times longer a text can become, in UTF-8.
const greatestGrowth = 4

//go:wasmimport page convert
func convertInPage(text string, form int32, result unsafe.Pointer) (size uint32)

// convert puts a text in a case or a normal form. The browser has the tables already, and they are slow to load.
func convert(text string, form int) string {
	if form == unicode.TitleCase {
		return titleCase([]rune(text)[0])
	}
	result := make([]byte, greatestGrowth*len(text))
	return string(result[:convertInPage(text, int32(form), unsafe.Pointer(unsafe.SliceData(result)))])
}

// titleCase makes up for the one case that browsers lack. A ligature keeps only the first of its capitals.
func titleCase(letter rune) string {
	capitals := []rune(convert(string(letter), unicode.UpperCase))
	if title := unicode.ToTitle(letter); len(capitals) == 1 || title != letter || unicode.IsTitle(letter) {
		return string(title)
	}
	return string(capitals[0]) + convert(string(capitals[1:]), unicode.LowerCase)
}
