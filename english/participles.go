package english

import "strings"

// PresentParticiple returns the form such as "picking up".
func PresentParticiple(infinitive string) string {
	verb, rest := splitFirstWord(infinitive)
	switch verb {
	case "be", "singe", "lunge", "tinge", "dye", "eye", "whinge", "binge":
		return verb + "ing" + rest
	}
	switch {
	case strings.HasSuffix(verb, "ie"):
		verb = verb[:len(verb)-2] + "y"
	case hasAnySuffix(verb, "ee", "oe"):
	case strings.HasSuffix(verb, "e"):
		verb = verb[:len(verb)-1]
	case takesK(verb):
		verb += "k"
	case doublesLastLetter(verb):
		verb += verb[len(verb)-1:]
	}
	return verb + "ing" + rest
}

// takesK reports whether a final c needs a k to stay hard, as in "panicked".
func takesK(verb string) bool {
	return hasAnySuffix(verb, "ic", "ac")
}

// PastTense returns the form such as "took off".
func PastTense(infinitive string) string {
	verb, rest := splitFirstWord(infinitive)
	past, _ := pastForms(verb)
	return past + rest
}

// PastParticiple returns the form such as "taken off".
func PastParticiple(infinitive string) string {
	verb, rest := splitFirstWord(infinitive)
	_, participle := pastForms(verb)
	return participle + rest
}

// variantForms gives the past forms that Inform prints for some verbs that English conjugates in more than one way.
func variantForms(verb string) (past, participle string, found bool) {
	switch verb {
	case "burn", "spell":
		past = strings.TrimSuffix(verb, "l") + "t"
		return past, past, true
	case "cost", "dwell", "lie", "strew", "thrust":
		past = withVowelEnding(verb, "ed")
		return past, past, true
	case "knit":
		return verb, verb, true
	case "dive":
		return "dove", "dived", true
	case "plead":
		return "pleaded", "pled", true
	case "saw":
		return "sawed", "sawn", true
	case "shine":
		return "shined", "shone", true
	case "slay":
		return "slayed", "slain", true
	case "spin":
		return "span", "spun", true
	case "spit":
		return "spat", "spit", true
	case "strike":
		return "struck", "stricken", true
	case "thrive":
		return "throve", "thriven", true
	case "wring":
		return "wrang", "wrung", true
	}
	return "", "", false
}

func pastForms(verb string) (past, participle string) {
	if past, participle, found := variantForms(verb); found {
		return past, participle
	}
	if past, participle, found := irregularForms(verb); found {
		return past, participle
	}
	if takesK(verb) {
		verb += "k"
	}
	regular := withVowelEnding(verb, "ed")
	return regular, regular
}

// ThirdPerson returns the third person singular of the present: "carries".
func ThirdPerson(infinitive string) string {
	verb, rest := splitFirstWord(infinitive)
	switch {
	case verb == "be":
		return "is" + rest
	case verb == "have":
		return "has" + rest
	case verb == "quiz":
		return "quizzes" + rest
	case endsInConsonantY(verb):
		return verb[:len(verb)-1] + "ies" + rest
	case hasAnySuffix(verb, "s", "x", "z", "ch", "sh"):
		return verb + "es" + rest
	case len(verb) > 1 && strings.HasSuffix(verb, "o") && !isVowel(verb[len(verb)-2]):
		return verb + "es" + rest
	}
	return verb + "s" + rest
}

// PastOfPresentParticiple turns an action's name, such as "taking off", into
// its past participle, "taken off". Only the first word ending in "ing" changes.
func PastOfPresentParticiple(name string) string {
	words := strings.Split(name, " ")
	for index, word := range words {
		if len(word) > 4 && strings.HasSuffix(word, "ing") {
			words[index] = pastOfParticiple(word)
			break
		}
	}
	return strings.Join(words, " ")
}

func pastOfParticiple(word string) string {
	stem := word[:len(word)-len("ing")]
	for _, infinitive := range [...]string{stem, stem + "e", stem[:len(stem)-1]} {
		if _, participle, found := irregularForms(infinitive); found && PresentParticiple(infinitive) == word {
			return participle
		}
	}
	switch {
	case len(stem) == 2 && stem[1] == 'y':
		return stem[:1] + "ied"
	case endsInConsonantY(stem):
		return stem[:len(stem)-1] + "ied"
	case strings.HasSuffix(stem, "e"):
		return stem + "d"
	}
	return stem + "ed"
}
