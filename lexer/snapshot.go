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
	// snapshotWords has the Word at each index, in two bytes, and its look.
	snapshotWords
	snapshotPlaces
)

// Snapshot lexes some files, and gives their words in a form that can be stored.
func Snapshot(files []*source.File) flat.List {
	t := NewText(nil)
	var spans, vocabulary, words, places flat.Writer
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
	for index, word := range t.words {
		words = append(words, byte(word), byte(word>>8), byte(t.looks[index]))
		t.places[index].store(&places)
	}
	return flat.ListOf([]flat.Writer{snapshotFiles: spans, snapshotVocabulary: vocabulary, snapshotWords: words, snapshotPlaces: places})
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
	room := initialWords + min(more/bytesPerWord*4/3, MaxWords)
	defer func() { t.preloadedWords, t.preloadedVocabulary = len(t.words), len(t.entries) }()
	t.preloaded, t.fingerprint = make(map[*source.File]Span, len(files)), fingerprintOf(files)
	if snapshot != "" && len(t.entries) == 1 && len(t.words) == 1 {
		if spans := snapshot.Record(snapshotFiles); spans.Hash() == t.fingerprint {
			t.restoreVocabulary(snapshot.Record(snapshotVocabulary))
			t.restoreWords(snapshot, room)
			for _, file := range files {
				t.addBuffer(buffer{content: file.Content, file: file})
				t.preloaded[file] = Span{int32(spans.Int()), int32(spans.Int())}
			}
			return
		}
	}
	for _, file := range files {
		t.preloaded[file] = t.Lex(file)
	}
	t.grow(room)
}

func (t *Text) restoreVocabulary(record flat.Reader) {
	for range record.Int() {
		spelling, flags, hash := record.Text(), Flags(record.Int()), uint32(record.Int())
		if word := t.newWord(spelling, flags); flags&Inform6 == 0 {
			t.enter(t.slotFor(spelling, hash), hash, word)
		}
	}
}

func (t *Text) restoreWords(snapshot flat.List, room int) {
	packed := snapshot.At(snapshotWords)
	count := len(packed) / 3
	words, looks := make([]Word, count, count+room), make([]look, count, count+room)
	for index := range words {
		each := packed[3*index : 3*index+3]
		words[index], looks[index] = Word(each[0])|Word(each[1])<<8, look(each[2])
	}
	t.store = store{words, looks, storedPlaces(snapshot.At(snapshotPlaces)), make([]place, 0, room)}
}
