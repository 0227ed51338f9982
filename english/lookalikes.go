package english

import "iter"

// Lookalikes is a list of lower-case words that can be searched for one that Resembles another, without trying them all.
type Lookalikes struct {
	words []string
	// Two words that are alike have the same letters, or are the same once each has lost at most one.
	byLetters   map[[2]uint64][]int
	byShortForm map[string][]int
}

// Add puts a word at the end of the list.
func (l *Lookalikes) Add(word string) {
	if l.words == nil {
		l.byLetters, l.byShortForm = map[[2]uint64][]int{}, map[string][]int{}
	}
	letters := lettersOf(word)
	l.byLetters[letters] = append(l.byLetters[letters], len(l.words))
	for short := range shortForms(word) {
		l.byShortForm[short] = append(l.byShortForm[short], len(l.words))
	}
	l.words = append(l.words, word)
}

// First gives the place of the first word in the list that a written one resembles.
func (l *Lookalikes) First(written string) (place int, found bool) {
	place = len(l.words)
	try := func(candidates []int) {
		for _, candidate := range candidates {
			if candidate < place && Resembles(written, l.words[candidate]) {
				place = candidate
			}
		}
	}
	for short := range shortForms(written) {
		try(l.byShortForm[short])
	}
	try(l.byLetters[lettersOf(written)])
	return place, place < len(l.words)
}

func lettersOf(word string) (letters [2]uint64) {
	for index := range len(word) {
		letters[word[index]/64%2] |= 1 << (word[index] % 64)
	}
	return letters
}

// shortForms gives a word, and then the word without each of its bytes in turn.
func shortForms(word string) iter.Seq[string] {
	return func(yield func(string) bool) {
		more := yield(word)
		for index := 0; more && index < len(word); index++ {
			more = yield(word[:index] + word[index+1:])
		}
	}
}
