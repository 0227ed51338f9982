package english

// Comparative returns the form such as "taller".
func Comparative(adjective string) string {
	switch adjective {
	case "good", "well":
		return "better"
	case "bad", "ill":
		return "worse"
	case "far":
		return "farther"
	}
	return withVowelEnding(adjective, "er")
}

// Superlative returns the form such as "tallest".
func Superlative(adjective string) string {
	switch adjective {
	case "good", "well":
		return "best"
	case "bad", "ill":
		return "worst"
	case "far":
		return "farthest"
	}
	return withVowelEnding(adjective, "est")
}
