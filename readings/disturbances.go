package readings

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"nib/flat"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// A comparison holds a story's lexicon against the digest of a bare library's.
type comparison struct {
	*Lexicon
	words, names     flat.Index
	passages, places flat.List
	// numbers has each word's number in the digest, or absent, or 0 if it has not been looked up.
	numbers   []int16
	disturbed map[int]bool
	room      []int
}

// absent is the number of a word that no definition in the library has.
const absent = -1

// Compare starts to hold the lexicon against a digest, on another goroutine. No more names may be declared, and what they
// mean must stay the same until the result has been called.
//
// That gives the indexes of the library's sentences that may not mean what they did when the digest was made, because
// the story has a name, an action, a notation or a phrase that fits some of their words.
func (l *Lexicon) Compare(digest flat.List) (disturbed func() map[int]bool) {
	apart := *l
	apart.text = l.text.Spellings()
	c := &comparison{
		Lexicon: &apart, words: flat.Index(digest.At(digestWords)), names: flat.Index(digest.At(digestNames)),
		passages: digest.List(digestPassages), places: digest.List(digestPlaces), disturbed: map[int]bool{},
	}
	compareNames := sync.OnceFunc(c.disturbByNames)
	go func() {
		// The next call will meet the same panic, where it can be reported.
		defer func() { _ = recover() }()
		compareNames()
	}()
	return sync.OnceValue(func() map[int]bool {
		compareNames()
		c.Lexicon = l
		c.disturbByWordings()
		return c.disturbed
	})
}

func (c *comparison) disturbByNames() {
	c.numbers = make([]int16, c.text.VocabularySize())
	var words []lexer.Word
	for named := range c.nodes() {
		if c.numberOf(named.word) == absent || c.isUnchanged(named) {
			continue
		}
		words = named.spell(words[:0])
		if c.shielded && named.twin != nil && c.isUnchanged(named.twin) {
			c.disturbAmong(anyName, words)
		} else {
			c.disturbAround(words)
		}
	}
}

func (c *comparison) isUnchanged(named *node) bool {
	_, same := c.names.Find(c.fingerprint(named))
	return same || !named.hasMeaning()
}

func (c *comparison) disturbByWordings() {
	c.numbers = append(c.numbers, make([]int16, c.text.VocabularySize()-len(c.numbers))...)
	for _, action := range c.story.Actions {
		if action.Sentence != nil && !action.Sentence.InLibrary() {
			c.disturbByAction(action)
		}
	}
	for _, kind := range c.story.Kinds.All {
		if kind.IsArithmetic() && kind.Form == kinds.Base {
			c.disturbByNotations(c.story.Facts(kind).Notations)
		}
	}
	for _, phrase := range c.story.Phrases {
		if phrase.Sentence != nil && !phrase.Sentence.InLibrary() && !c.needsOwnValue(phrase) {
			c.disturbByPhrase(phrase)
		}
	}
}

// nodes visits the names that have a meaning, oldest first.
func (l *Lexicon) nodes() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for _, slab := range l.slabs {
			for index := range slab {
				named := &slab[index]
				if named.hasMeaning() && !yield(named) {
					return
				}
			}
		}
	}
}

func (n *node) hasMeaning() bool {
	return len(n.entities)+len(n.forms)+len(n.prepositions) > 0 || n.kind != nil || n.character != 0
}

// spell appends the words of a name.
func (n *node) spell(words []lexer.Word) []lexer.Word {
	if n.parent != nil {
		words = n.parent.spell(words)
	}
	return append(words, n.word)
}

// fingerprint sums up a name and what it means.
func (l *Lexicon) fingerprint(named *node) flat.Hash {
	sum := model.KindFingerprint(named.kind).Int(int(named.character))
	for step := named; step != nil; step = step.parent {
		sum = sum.Text(l.text.Spelling(step.word))
	}
	for _, entity := range named.entities {
		sum = sum.And(model.Fingerprint(entity))
	}
	for _, form := range named.forms {
		sum = sum.Int(int(form.sort)).And(model.Fingerprint(form.verb))
	}
	for _, found := range named.prepositions {
		if sum = sum.And(found.sense.Fingerprint()); found.verb != nil {
			sum = sum.And(model.Fingerprint(found.verb))
		}
	}
	return sum
}

func (c *comparison) numberOf(word lexer.Word) int {
	if c.numbers[word] == 0 {
		c.numbers[word] = absent
		if number, found := c.words.Find(flat.Hash(0).Text(c.text.Spelling(word))); found && number != 0 {
			c.numbers[word] = int16(number)
		}
	}
	return int(c.numbers[word])
}

// disturbAround disturbs the sentences in which some words stand side by side.
func (c *comparison) disturbAround(words []lexer.Word) {
	c.disturbAmong(libraryName, words)
	c.disturbAmong(anyName, words)
}

func (c *comparison) disturbAmong(sort model.PhraseSort, words []lexer.Word) {
	var room [16]int
	numbers, rarest := room[:0], absent
	for _, word := range words {
		number := c.numberOf(word)
		if number == absent {
			return
		}
		if numbers = append(numbers, number); rarest == absent || len(c.places.At(number)) < len(c.places.At(rarest)) {
			rarest = number
		}
	}
	if rarest == absent {
		return
	}
	c.disturbWith(rarest, sort, func(passage []int) bool {
		for ; len(passage) >= len(numbers); passage = passage[1:] {
			if slices.Equal(passage[:len(numbers)], numbers) {
				return true
			}
		}
		return false
	})
}

// disturbWith disturbs the sentences of the passages of one sort that have a word and pass a test.
func (c *comparison) disturbWith(word int, sort model.PhraseSort, test func(passage []int) bool) {
	places := c.places.Record(word)
	for range places.Int() {
		c.disturbIf(places.Int(), sort, test)
	}
}

func (c *comparison) disturbIf(number int, sort model.PhraseSort, test func(passage []int) bool) {
	record := c.passages.Record(number)
	if model.PhraseSort(record.Int()) != sort {
		return
	}
	if c.room = record.Ints(c.room[:0]); test(c.room) {
		for range record.Int() {
			c.disturbed[record.Int()] = true
		}
	}
}

// disturbByAction allows for nouns standing within an action's name, and for the name being cut short.
func (c *comparison) disturbByAction(action *model.Action) {
	for _, name := range []string{action.Name, action.Past} {
		var head []lexer.Word
		for spelling := range strings.FieldsSeq(strings.ToLower(name)) {
			if len(head) > 0 && (spelling == "it" || action.Abbreviable) {
				break
			}
			head = append(head, c.text.Lookup(spelling))
		}
		c.disturbAround(head)
	}
}

// disturbByNotations looks for the first fixed word of each notation. The library has no words like "5kg".
func (c *comparison) disturbByNotations(notations []*model.Notation) {
	for _, notation := range notations {
		if notation.Sentence == nil || notation.Sentence.InLibrary() {
			continue
		}
		for _, token := range notation.Tokens {
			if token.Part == nil && token.NewWord {
				c.disturbAround([]lexer.Word{c.text.Lookup(strings.ToLower(token.Text))})
				break
			}
		}
	}
}

// needsOwnValue reports whether a phrase takes one of the story's own kinds of value, which the library never has.
func (c *comparison) needsOwnValue(phrase *model.Phrase) bool {
	return slices.ContainsFunc(phrase.Tokens, func(token *model.Token) bool {
		return token.Kind != nil && !token.Kind.IsObject() && !c.story.IsLibraryKind(c.story.Kinds.Weaken(token.Kind))
	})
}

func (c *comparison) disturbByPhrase(phrase *model.Phrase) {
	wording := phrase.Wording[firstPart(c.text, phrase):]
	fits := func(passage []int) bool {
		return c.fitsWording(wording, passage) ||
			phrase.Sort != model.SayPhrase && passage[0] == c.numberOf(c.text.Lookup("the")) && c.fitsWording(wording, passage[1:])
	}
	var rarest []lexer.Word
	least := 0
	for _, part := range wording {
		if part.Token != nil || part.Optional {
			continue
		}
		size := 0
		for _, word := range part.Words {
			if number := c.numberOf(word); number != absent {
				size += len(c.places.At(number))
			}
		}
		if rarest == nil || size < least {
			rarest, least = part.Words, size
		}
	}
	switch {
	case rarest != nil:
		for _, word := range rarest {
			if number := c.numberOf(word); number != absent {
				c.disturbWith(number, phrase.Sort, fits)
			}
		}
	case phrase.Sort == model.SayPhrase:
		c.disturbWith(0, phrase.Sort, fits)
	default:
		for number := range c.passages.Len() {
			c.disturbIf(number, phrase.Sort, fits)
		}
	}
}

// fitsWording may wrongly say yes, since it lets a token divide a pair of brackets.
func (c *comparison) fitsWording(wording []model.PhrasePart, passage []int) bool {
	if len(wording) == 0 || len(passage) == 0 {
		return len(passage) == 0 && !slices.ContainsFunc(wording, func(part model.PhrasePart) bool { return !part.Optional })
	}
	part, rest := wording[0], wording[1:]
	if part.Token == nil {
		fits := slices.ContainsFunc(part.Words, func(word lexer.Word) bool { return c.numberOf(word) == passage[0] })
		return fits && c.fitsWording(rest, passage[1:]) || part.Optional && c.fitsWording(rest, passage)
	}
	for taken := 1; taken <= len(passage); taken++ {
		if c.fitsWording(rest, passage[taken:]) {
			return true
		}
	}
	return false
}

// LibraryFingerprint sums up what all of the library's definitions rely on: the settings, its text, which of its
// sentences are in force, and how its kinds descend.
func (l *Lexicon) LibraryFingerprint() flat.Hash {
	story, settings := l.story, l.story.Settings
	sum := flat.Hash(settings.Era).Bool(settings.Basic).Bool(settings.ZMachine).Bool(settings.Release).Bool(l.FullNamesOnly)
	sum = sum.And(l.text.Fingerprint())
	for _, sentence := range story.Outline.Sentences {
		if sentence.InLibrary() {
			sum = sum.Int(sentence.Index).Int(sentence.Span.Len()).Int(sentence.Body.Len())
		}
	}
	for _, kind := range story.Kinds.All {
		if kind.Form == kinds.Base && story.IsLibraryKind(kind) {
			sum = sum.Text(kind.Name).Text(kind.Identifier).Text(kind.Parent.Name).Bool(story.Facts(kind).Property != nil)
		}
	}
	return sum
}
