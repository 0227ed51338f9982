package english

import "strings"

// Plural returns the plural of a noun. Only the last word changes, and the
// letters that stay keep their case. It errs where Inform does, as in "pianoes",
// since source text must spell a plural that way for it to be understood.
func Plural(noun string) string {
	if noun == "" {
		return ""
	}
	drop, ending := pluralEnding(strings.ToLower(noun[strings.LastIndexByte(noun, ' ')+1:]))
	return noun[:len(noun)-drop] + ending
}

// pluralEnding says how many letters to remove and what to put in their place.
func pluralEnding(word string) (drop int, ending string) {
	if isUninflected(word) {
		return 0, ""
	}
	switch word {
	case "child":
		return 0, "ren"
	case "ox":
		return 0, "en"
	case "mythos":
		return 1, "i"
	case "ephemeris":
		return 1, "des"
	case "soliloquy":
		return 1, "ies"
	case "mongoose", "trilby":
		return 0, "s"
	case "alumna", "alga", "vertebra":
		return 0, "e"
	case "codex", "murex", "silex":
		return 2, "ices"
	case "aphelion", "hyperbaton", "perihelion", "asyndeton", "noumenon", "phenomenon", "criterion",
		"organon", "prolegomenon", "agendum", "datum", "extremum", "bacterium", "desideratum", "stratum",
		"candelabrum", "erratum", "ovum":
		return 2, "a"
	case "albino", "alto", "archipelago", "armadillo", "basso", "canto", "commando", "contralto",
		"crescendo", "ditto", "dynamo", "embryo", "fiasco", "generalissimo", "ghetto", "guano", "inferno",
		"jumbo", "lingo", "lumbago", "magneto", "manifesto", "medico", "octavo", "photo", "pro",
		"quarto", "rhino", "solo", "soprano", "stylo", "tempo":
		return 0, "s"
	}
	switch {
	case hasAnySuffix(word, "human", "blouse"):
		return 0, "s"
	case strings.HasSuffix(word, "man"):
		return 2, "en"
	case hasAnySuffix(word, "louse", "mouse"):
		return 4, "ice"
	case strings.HasSuffix(word, "tooth"):
		return 4, "eeth"
	case strings.HasSuffix(word, "goose"):
		return 4, "eese"
	case strings.HasSuffix(word, "foot"):
		return 3, "eet"
	case strings.HasSuffix(word, "zoon"):
		return 2, "a"
	case hasAnySuffix(word, "cis", "sis", "xis"):
		return 2, "es"
	case takesES(word):
		return 0, "es"
	case hasAnySuffix(word, "alf", "elf", "olf", "eaf", "arf"):
		return 1, "ves"
	case hasAnySuffix(word, "nife", "life", "wife"):
		return 2, "ves"
	case endsInConsonantY(word):
		return 1, "ies"
	}
	return 0, "s"
}

// takesES reports whether a regular plural ends in "es": "churches", "boxes" and "heroes", but "pesos" and "lynxs".
func takesES(word string) bool {
	if len(word) < 2 {
		return false
	}
	switch before := word[len(word)-2]; word[len(word)-1] {
	case 'h':
		return before == 'c' || before == 's'
	case 's':
		return before == 's' || isVowel(before)
	case 'x', 'z':
		return isVowel(before)
	case 'o':
		return before >= 'a' && before <= 'z' && strings.IndexByte("aeiousxz", before) < 0
	}
	return false
}

func isUninflected(word string) bool {
	switch word {
	case "bison", "bream", "breeches", "britches", "carp", "chassis", "clippers", "cod", "contretemps",
		"corps", "debris", "diabetes", "djinn", "eland", "elk", "flounder", "gallows", "graffiti",
		"headquarters", "herpes", "high-jinks", "homework", "innings", "jackanapes", "mackerel", "measles",
		"mews", "mumps", "news", "pincers", "pliers", "proceedings", "rabies", "salmon", "scissors",
		"sea-bass", "series", "shears", "species", "swine", "trout", "tuna", "whiting", "wildebeest":
		return true
	}
	return hasAnySuffix(word, "fish", "ois", "sheep", "deer", "pox", "itis")
}
