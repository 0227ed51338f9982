package lexer

import (
	"nib/flat"
	"nib/source"
)

// The parts of a snapshot.
const (
	// snapshotFiles has the fingerprint of the files, and the span of each.
	snapshotFiles = iota
	// snapshotVocabulary has each Word's spelling, flags and hash.
	snapshotVocabulary
	// snapshotWords has the Word and the occurrence at each index.
	snapshotWords
)

// Snapshot lexes some files, and gives their words in a form that can be stored.
func Snapshot(files []*source.File) flat.List {
	t := NewText(nil)
	var spans, vocabulary, words flat.Writer
	spans.Hash(fingerprintOf(files))
	for _, file := range files {
		span := t.Lex(file)
		spans.Int(int(span.Start))
		spans.Int(int(span.End))
	}
	vocabulary.Int(len(t.entries) - 1)
	for _, known := range t.entries[1:] {
		vocabulary.Text(known.spelling)
		vocabulary.Int(int(known.flags))
		vocabulary.Int(int(hashOf(known.spelling)))
	}
	words.Int(len(t.words) - 1)
	for index, place := range t.occurrences[1:] {
		capital := uint32(0)
		if place.capital {
			capital = 1
		}
		words.Pair(uint32(t.words[index+1])|uint32(place.end-place.start)<<16,
			uint32(place.start)|capital<<19|uint32(place.gap)<<20|uint32(place.tabs)<<23|uint32(place.spaces)<<27)
	}
	return flat.ListOf([]flat.Writer{snapshotFiles: spans, snapshotVocabulary: vocabulary, snapshotWords: words})
}

// PreloadedHas reports whether a Word is in the files that were preloaded.
func (t *Text) PreloadedHas(word Word) bool { return int(word) < t.preloadedVocabulary }

// IsPreloaded reports whether a span is of the very words that were preloaded. A substitution's are lexed later.
func (t *Text) IsPreloaded(span Span) bool { return int(span.Start) < t.preloadedWords }

// Fingerprint stands for the text of the files that were preloaded.
func (t *Text) Fingerprint() flat.Hash { return t.fingerprint }

func fingerprintOf(files []*source.File) (sum flat.Hash) {
	for _, file := range files {
		sum = sum.Text(file.Content)
	}
	return sum
}

// bytesPerNewWord is about how much of a story goes by between words or texts that it has not used before.
const bytesPerNewWord = 64

// Preload lexes the files that begin a compilation, for Lex to give later, and makes room for some bytes more. It
// takes the words from a snapshot if that was made of the same files.
func (t *Text) Preload(files []*source.File, snapshot flat.List, more int) {
	t.expectVocabulary(initialVocabulary + min(more/bytesPerNewWord, MaxWords))
	t.grow(initialWords + min(more/bytesPerWord*4/3, MaxWords))
	defer func() { t.preloadedWords, t.preloadedVocabulary = len(t.words), len(t.entries) }()
	t.preloaded, t.fingerprint = make(map[*source.File]Span, len(files)), fingerprintOf(files)
	if snapshot != "" && len(t.entries) == 1 && len(t.words) == 1 {
		if spans := snapshot.Record(snapshotFiles); spans.Hash() == t.fingerprint {
			t.restoreVocabulary(snapshot.Record(snapshotVocabulary))
			t.restoreWords(snapshot.Record(snapshotWords))
			for _, file := range files {
				t.adopt(file, Span{int32(spans.Int()), int32(spans.Int())})
			}
			return
		}
	}
	for _, file := range files {
		t.preloaded[file] = t.Lex(file)
	}
}

func (t *Text) restoreVocabulary(record flat.Reader) {
	for range record.Int() {
		spelling, flags, hash := record.Text(), Flags(record.Int()), uint32(record.Int())
		if word := t.newWord(spelling, flags); flags&Inform6 == 0 {
			t.enter(t.slotFor(spelling, hash), hash, word)
		}
	}
}

func (t *Text) restoreWords(record flat.Reader) {
	count := record.Int()
	t.grow(count)
	t.words, t.occurrences = t.words[:1+count], t.occurrences[:1+count]
	words, places, packed := t.words[1:], t.occurrences[1:], string(record)
	for index := range places {
		both, place := flat.Eight(packed[8*index:8*index+8]), &places[index]
		words[index], place.start = Word(uint16(both)), int32(both>>32&(1<<19-1))
		place.end, place.capital = place.start+int32(uint16(both>>16)), both>>51&1 != 0
		place.gap, place.tabs, place.spaces = Gap(both>>52&7), uint8(both>>55&15), uint8(both>>59)
	}
}

// adopt says which file some restored words are from.
func (t *Text) adopt(file *source.File, words Span) {
	holder := t.addBuffer(buffer{content: file.Content, file: file})
	places := t.occurrences[words.Start:words.End]
	for index := range places {
		places[index].buffer = holder
	}
	t.preloaded[file] = words
}
