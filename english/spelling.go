package english

import "strings"

func isVowel(letter byte) bool {
	return strings.IndexByte("aeiou", letter) >= 0
}

func hasAnySuffix(word string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

// endsInConsonantY tells "carry", whose y turns to i, from "play".
func endsInConsonantY(word string) bool {
	length := len(word)
	return length >= 2 && word[length-1] == 'y' && word[length-2] >= 'a' && !isVowel(word[length-2])
}

// syllables estimates the number of syllables by counting runs of vowels.
func syllables(word string) int {
	count := 0
	inVowels := false
	for index := range len(word) {
		vowel := isVowel(word[index]) || (word[index] == 'y' && index > 0 && !inVowels)
		if vowel && !inVowels {
			count++
		}
		inVowels = vowel
	}
	if count > 1 && strings.HasSuffix(word, "e") && !hasAnySuffix(word, "le", "ee") {
		count--
	}
	return count
}

// doublesLastLetter reports whether an ending that starts with a vowel doubles
// the word's final consonant, as in "dropped" and "bigger".
func doublesLastLetter(word string) bool {
	length := len(word)
	if length < 3 {
		return false
	}
	last := word[length-1]
	if last < 'a' || last > 'z' || isVowel(last) || strings.IndexByte("wxyh", last) >= 0 || !isVowel(word[length-2]) {
		return false
	}
	if isVowel(word[length-3]) && !strings.HasSuffix(word[:length-2], "qu") {
		return false
	}
	if syllables(word) == 1 {
		return true
	}
	if last == 'l' {
		return word != "parallel"
	}
	return stressedOnLastSyllable(word)
}

func stressedOnLastSyllable(word string) bool {
	switch word {
	case "offer", "suffer", "differ", "proffer", "pilfer", "buffer", "limit", "vomit", "delimit":
		return false
	case "abet", "abhor", "abut", "acquit", "allot", "begin", "beget", "beset", "debug", "defrag", "demur",
		"deter", "disbar", "disinter", "embed", "entrap", "equip", "forbid", "focus", "forget", "format", "handicap",
		"inter", "kidnap", "offset", "outrun", "outwit", "overlap", "overrun", "program", "rebut", "regret",
		"rerun", "reset", "sidestep", "upset", "worship", "zigzag", "eavesdrop", "hiccup", "input", "output", "target":
		return true
	}
	for _, prefix := range [...]string{"un", "re", "out", "over", "mis"} {
		if stem, found := strings.CutPrefix(word, prefix); found && syllables(stem) == 1 && len(stem) >= 3 &&
			!hasAnySuffix(stem, "er", "on", "en", "et") {
			return true
		}
	}
	return hasAnySuffix(word, "mit", "fer", "cur")
}

// withVowelEnding adds "ed", "er" or "est", adjusting the spelling of the stem.
func withVowelEnding(word, ending string) string {
	switch {
	case strings.HasSuffix(word, "e"):
		return word + ending[1:]
	case endsInConsonantY(word):
		return word[:len(word)-1] + "i" + ending
	case doublesLastLetter(word):
		return word + word[len(word)-1:] + ending
	}
	return word + ending
}

// splitFirstWord returns the first word and the rest with its leading space.
func splitFirstWord(phrase string) (first, rest string) {
	if space := strings.IndexByte(phrase, ' '); space >= 0 {
		return phrase[:space], phrase[space:]
	}
	return phrase, ""
}
