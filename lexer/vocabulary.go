package lexer

import (
	"strconv"
	"strings"
)

// Word is an interned word, folded to lower case. Words are numbered densely from 1, so a slice can index by them.
// Quoted texts and inclusions are not folded.
type Word int32

// NoWord is not a word.
const NoWord Word = 0

// Flags are facts about a Word.
type Flags uint32

// The flags that the lexer sets.
const (
	Article          Flags = 1 << iota // a, an, the, some
	Definite                           // the
	Number                             // digits, perhaps after a minus sign
	HasDigit                           // a digit anywhere, as in 10:30 or 5kg
	QuotedText                         // "..."
	WithSubstitution                   // a quoted text that holds a square bracket
	Inform6                            // (- ... -)
	Punctuation                        // one of . , : ; ? ! ( ) { }
	Opener                             // ( or {
	Closer                             // ) or }

	Stop // one of . ; :

	// BuildsKind marks a word such as "list", from which the name of a kind can be built.
	BuildsKind
	// Doubtful marks a word that a faulty sentence failed to declare. Errors about it would only echo that fault.
	Doubtful
)

type entry struct {
	spelling string
	flags    Flags
	// initial is the first byte of the spelling, which settles most comparisons without fetching the rest.
	initial byte
}

// Intern gives the Word for a spelling, which it folds to lower case.
func (t *Text) Intern(spelling string) Word {
	if !strings.HasPrefix(spelling, `"`) {
		spelling = strings.ToLower(spelling)
	}
	return t.intern(spelling)
}

// InternAll gives the Words for a name whose words are set apart by spaces.
func (t *Text) InternAll(name string) []Word {
	return t.AppendInterned(make([]Word, 0, strings.Count(name, " ")+1), name)
}

// AppendInterned appends what InternAll gives.
func (t *Text) AppendInterned(words []Word, name string) []Word {
	for spelling := range strings.FieldsSeq(name) {
		words = append(words, t.Intern(spelling))
	}
	return words
}

// Lookup gives the Word for a lower-case spelling, or NoWord if it has never been seen.
func (t *Text) Lookup(spelling string) Word {
	return t.slotFor(spelling, hashOf(spelling)).word
}

// Spelling gives a Word's folded spelling.
func (t *Text) Spelling(word Word) string {
	return t.entries[word].spelling
}

// VocabularySize is one more than the highest Word so far.
func (t *Text) VocabularySize() int {
	return len(t.entries)
}

// WordFlags gives a Word's flags.
func (t *Text) WordFlags(word Word) Flags {
	return t.entries[word].flags
}

// Flags gives the flags of the word at an index.
func (t *Text) Flags(index int32) Flags {
	return t.entries[t.words[index]].flags
}

// Has reports whether the word at an index has any of the flags.
func (t *Text) Has(index int32, flags Flags) bool {
	return t.Flags(index)&flags != 0
}

// SpanFlags gives the flags of all the words of a span together.
func (t *Text) SpanFlags(span Span) Flags {
	var flags Flags
	for _, word := range t.Words(span) {
		flags |= t.entries[word].flags
	}
	return flags
}

// Integer gives the value of a word written in digits. A value too large for 64 bits comes back as the nearest that
// fits, so that the caller's range check reports it.
func (t *Text) Integer(index int32) (int64, bool) {
	if !t.Has(index, Number) {
		return 0, false
	}
	value, _ := strconv.ParseInt(t.Folded(index), 10, 64)
	return value, true
}

func (t *Text) newWord(spelling string, flags Flags) Word {
	t.mustBeWhole()
	added := entry{spelling: spelling, flags: flags}
	if spelling != "" {
		added.initial = spelling[0]
	}
	t.entries = append(t.entries, added)
	return Word(len(t.entries) - 1)
}

func classify(folded string) Flags {
	switch folded {
	case "":
		return 0
	case "the":
		return Article | Definite
	case "a", "an", "some":
		return Article
	case "(", "{":
		return Punctuation | Opener
	case ")", "}":
		return Punctuation | Closer
	case ".", ":", ";":
		return Punctuation | Stop
	case ",", "?", "!":
		return Punctuation
	}
	if folded[0] == '"' {
		if strings.IndexByte(folded, '[') >= 0 || strings.IndexByte(folded, ']') >= 0 {
			return QuotedText | WithSubstitution
		}
		return QuotedText
	}
	digits := 0
	for i := range len(folded) {
		if isDigit(folded[i]) {
			digits++
		}
	}
	switch {
	case digits == 0:
		return 0
	case digits == len(strings.TrimPrefix(folded, "-")):
		return Number | HasDigit
	}
	return HasDigit
}

// Mark adds flags to a Word.
func (t *Text) Mark(word Word, flags Flags) {
	t.mustBeAlone()
	t.entries[word].flags |= flags
}
