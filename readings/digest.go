package readings

import (
	"maps"
	"slices"
	"sort"

	"nib/flat"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// The parts of a digest.
const (
	// digestWords finds a word's number from its spelling. Numbers start at 1, and 0 is any quoted text.
	digestWords = iota
	// digestPassages has for each passage its sort, its words and the sentences that it is in.
	digestPassages
	// digestPlaces has for each word the passages that it is in. For 0 it has the passages that are said.
	digestPlaces
	// digestNames has the fingerprint of each name that the library declares.
	digestNames
	digestParts
)

// These are the sorts of passage in which names may be sought anywhere. The others are the sorts of phrase that the
// whole of a passage was matched against.
const (
	// libraryName is of words that are shielded from the authors' names, if any are.
	libraryName = model.ConditionPhrase + 1 + iota
	anyName
)

// A Watch notes which words the library's definitions depend on the meaning of, and makes a digest of that. A later
// story's lexicon can tell from the digest which of them it reads differently; see Compare.
type Watch struct {
	lexicon  *Lexicon
	uses     []passage
	passages map[*sentences.Sentence][]passage
}

type passage struct {
	sort  model.PhraseSort
	words lexer.Span
}

// Watch starts to take notes. It must come before any definition is read.
func (l *Lexicon) Watch() *Watch {
	l.watch = &Watch{lexicon: l, passages: map[*sentences.Sentence][]passage{}}
	return l.watch
}

// Include puts a definition in the digest, with the texts in it.
func (w *Watch) Include(sentence *sentences.Sentence) {
	if w.passages[sentence] != nil {
		return
	}
	text, whole := w.lexicon.text, sentence.Span.Union(sentence.Body)
	w.Depends(sentence, whole)
	for index := whole.Start; index < whole.End; index++ {
		if !text.Has(index, lexer.WithSubstitution) {
			continue
		}
		pieces, _ := text.Pieces(index)
		for _, piece := range pieces {
			w.Depends(sentence, piece.Substitution)
		}
	}
}

// Depends notes that a definition depends on the names among some words, which may stand elsewhere.
func (w *Watch) Depends(sentence *sentences.Sentence, words lexer.Span) {
	if words.Empty() {
		return
	}
	sort := anyName
	if w.lexicon.text.IsPreloaded(words) {
		sort = libraryName
	}
	w.passages[sentence] = append(w.passages[sentence], passage{sort, words})
}

// Digest gives the notes in a form that can be stored.
func (w *Watch) Digest() flat.List {
	text := w.lexicon.text
	included := slices.SortedFunc(maps.Keys(w.passages), func(a, b *sentences.Sentence) int { return a.Index - b.Index })
	for _, use := range w.uses {
		if sentence := w.holder(included, use.words); sentence != nil {
			w.passages[sentence] = append(w.passages[sentence], use)
		}
	}
	var words, different flat.Numbering
	words.Of("")
	var holders, places [][]int
	for _, sentence := range included {
		for _, noted := range w.passages[sentence] {
			var numbers []int
			for index := noted.words.Start; index < noted.words.End; index++ {
				if text.Has(index, lexer.QuotedText|lexer.Inform6) {
					numbers = append(numbers, 0)
				} else {
					numbers = append(numbers, words.Of(text.Folded(index)))
				}
			}
			var record flat.Writer
			record.Int(int(noted.sort))
			record.Ints(numbers)
			number := different.Of(string(record))
			holders = noteOnce(holders, number, sentence.Index)
			for _, word := range numbers {
				if word != 0 {
					places = noteOnce(places, word, number)
				}
			}
			if noted.sort == model.SayPhrase {
				places = noteOnce(places, 0, number)
			}
		}
	}
	var parts [digestParts]string
	spellings := make([]flat.Hash, len(words.Items))
	for number, spelling := range words.Items {
		spellings[number] = flat.Hash(0).Text(spelling)
	}
	parts[digestWords] = string(flat.IndexOf(spellings))
	parts[digestPassages] = string(recordsOf(different.Items, holders))
	parts[digestPlaces] = string(recordsOf(make([]string, len(places)), places))
	var names []flat.Hash
	for named := range w.lexicon.nodes() {
		names = append(names, w.lexicon.fingerprint(named))
	}
	parts[digestNames] = string(flat.IndexOf(names))
	return flat.ListOf(parts[:])
}

// holder finds the sentence in whose text some words were written, or nil.
func (w *Watch) holder(ordered []*sentences.Sentence, words lexer.Span) *sentences.Sentence {
	text := w.lexicon.text
	place := text.Range(words)
	at := slices.IndexFunc(ordered, func(sentence *sentences.Sentence) bool { return text.Range(sentence.Span).File == place.File })
	if at < 0 {
		return nil
	}
	ordered = ordered[at:]
	at = sort.Search(len(ordered), func(index int) bool {
		begins := text.Range(ordered[index].Span)
		return begins.File != place.File || begins.Start > place.Start
	})
	if at == 0 || text.Range(ordered[at-1].Span.Union(ordered[at-1].Body)).End < place.Start {
		return nil
	}
	return ordered[at-1]
}

func noteOnce(lists [][]int, at, value int) [][]int {
	for len(lists) <= at {
		lists = append(lists, nil)
	}
	if !slices.Contains(lists[at], value) {
		lists[at] = append(lists[at], value)
	}
	return lists
}

// recordsOf joins each head to its list of numbers.
func recordsOf(heads []string, lists [][]int) flat.List {
	records := make([]flat.Writer, len(heads))
	for index, head := range heads {
		records[index] = flat.Writer(head)
		records[index].Ints(lists[index])
	}
	return flat.ListOf(records)
}
