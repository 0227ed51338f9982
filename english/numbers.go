package english

import (
	"strconv"
	"strings"
)

var smallNumbers = [...]string{
	"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
	"thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
}

var tens = [...]string{"", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}

var smallOrdinals = [...]string{
	"zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
	"eleventh", "twelfth",
}

// largestNumberWord is the largest number that source text may write as a word.
const largestNumberWord = 12

// ParseCardinal reads a lower-case word from "zero" to "twelve", or an integer in digits.
func ParseCardinal(word string) (value int, ok bool) {
	switch {
	case word == "":
	case word[0] == '-' || word[0]-'0' < 10:
		if digits := strings.TrimPrefix(word, "-"); digits != "" && digits[0]-'0' < 10 {
			value, err := strconv.Atoi(word)
			return value, err == nil
		}
	case len(word) <= len("eleven"):
		for value, name := range smallNumbers[:largestNumberWord+1] {
			if name[0] == word[0] && name == word {
				return value, true
			}
		}
	}
	return 0, false
}

// ParseOrdinal reads a lower-case word from "zeroth" to "twelfth", or a form such as "21st".
func ParseOrdinal(word string) (value int, ok bool) {
	if len(word) > 2 && word[0] >= '0' && word[0] <= '9' && hasAnySuffix(word, "st", "nd", "rd", "th") {
		value, err := strconv.Atoi(word[:len(word)-2])
		return value, err == nil
	}
	for value, name := range smallOrdinals {
		if name == word {
			return value, true
		}
	}
	return 0, false
}

// Cardinal writes a number in words: "one hundred and twenty-one".
func Cardinal(number int) string {
	switch {
	case number < 0:
		return "minus " + Cardinal(-number)
	case number < 20:
		return smallNumbers[number]
	case number < 100 && number%10 == 0:
		return tens[number/10]
	case number < 100:
		return tens[number/10] + "-" + smallNumbers[number%10]
	case number < 1_000:
		return scaled(number, 100, "hundred")
	case number < 1_000_000:
		return scaled(number, 1_000, "thousand")
	case number < 1_000_000_000:
		return scaled(number, 1_000_000, "million")
	}
	return scaled(number, 1_000_000_000, "billion")
}

func scaled(number, scale int, name string) string {
	words := Cardinal(number/scale) + " " + name
	rest := number % scale
	switch {
	case rest == 0:
		return words
	case rest < 100:
		return words + " and " + Cardinal(rest)
	}
	return words + " " + Cardinal(rest)
}

// Ordinal writes a position in words: "twenty-first".
func Ordinal(number int) string {
	words := Cardinal(number)
	start := strings.LastIndexAny(words, " -") + 1
	last := words[start:]
	if value, ok := ParseCardinal(last); ok {
		return words[:start] + smallOrdinals[value]
	}
	if strings.HasSuffix(last, "y") {
		return words[:len(words)-1] + "ieth"
	}
	return words + "th"
}
