package lexer

import (
	"encoding/binary"
	"slices"
	"strings"

	"nib/flat"
	"nib/problems"
	"nib/source"
)

// Text holds all the words of one compilation.
type Text struct {
	Log *problems.Log
	// Focus is the words that are being worked on. Stages keep it up to date so that an internal error can cite them.
	Focus Span
	// Faulty is what Focus was at each error.
	Faulty []Span

	store
	buffers []buffer

	entries []entry
	index   dictionary

	patterns map[Pattern]*compiledPattern
	// recent saves most look-ups in patterns, and marks those of the punctuation marks.
	recent [256]*compiledPattern
	marks  [128]Word
	pieces map[int32][]Piece
	// shared is set in a fork.
	shared *sharing
	// preloaded has the files that were lexed before they were asked for.
	preloaded                           map[*source.File]Span
	preloadedWords, preloadedVocabulary int
	fingerprint                         flat.Hash
}

// Gap is the most significant white space before a word.
type Gap uint8

// The gaps, from least to most significant.
const (
	NoGap Gap = iota
	SpaceGap
	WideGap // two or more spaces
	TabGap
	LineGap
	ParagraphGap
)

// buffer is a piece of lexed text: a file, or else made-up words that are blamed on origin.
type buffer struct {
	content string
	file    *source.File
	origin  source.Range
}

// The library alone needs about this much room, besides that for its files' words.
const (
	initialWords      = 7_000
	initialVocabulary = 3_800
	initialBuffers    = 1 << 9
)

// NewText makes an empty Text that reports to log.
func NewText(log *problems.Log) *Text {
	return &Text{
		Log:      log,
		store:    store{words: make([]Word, 1), looks: make([]look, 1), places: make([]place, 1)},
		buffers:  make([]buffer, 1, initialBuffers),
		entries:  make([]entry, 1),
		index:    dictionary{slots: make([]slot, 64)},
		patterns: map[Pattern]*compiledPattern{},
		pieces:   map[int32][]Piece{},
	}
}

// Len is one more than the highest word index.
func (t *Text) Len() int32 {
	return int32(len(t.words))
}

// ownWords counts the words that came after the preloaded files.
func (t *Text) ownWords() int {
	return len(t.words) - t.preloadedWords
}

// Word gives the word at an index.
func (t *Text) Word(index int32) Word {
	return t.words[index]
}

// ReadAs makes the word at an index count as another from now on. It keeps its spelling and its place.
func (t *Text) ReadAs(index int32, word Word) {
	t.mustBeAlone()
	t.words[index] = word
}

// Words gives the words of a span. The caller must not change them.
func (t *Text) Words(span Span) []Word {
	if span.Empty() {
		return nil
	}
	return t.words[span.Start:span.End:span.End]
}

// Folded gives the word at an index in lower case.
func (t *Text) Folded(index int32) string {
	return t.entries[t.words[index]].spelling
}

// Raw gives the word at an index as it was written, with its quotation marks or (- -) if it has them.
func (t *Text) Raw(index int32) string {
	at := t.placeOf(index)
	return t.buffers[at.buffer].content[at.start:at.end]
}

// Is reports whether the word at an index is the given lower-case word.
func (t *Text) Is(index int32, folded string) bool {
	return t.Folded(index) == folded
}

// IsAny reports whether the word at an index is one of the given lower-case words.
func (t *Text) IsAny(index int32, folded ...string) bool {
	return t.entries[t.words[index]].isAny(folded)
}

// UnexpectedlyUpper reports whether a word has a capital although it does not begin a sentence. Such a word is part of
// a name, and is not read as a verb, a preposition or "and".
func (t *Text) UnexpectedlyUpper(index int32) bool {
	return t.Capitalised(index) && t.isWithinSentence(index)
}

func (t *Text) isWithinSentence(index int32) bool {
	if t.Gap(index) == ParagraphGap {
		return false
	}
	if t.Has(index-1, QuotedText) && (t.Gap(index) == LineGap || strings.HasSuffix(t.Raw(index-1), `]"`)) {
		// In old source, such a text can end a sentence.
		return false
	}
	return !t.IsAny(index-1, "", ".") && !t.EndsSentence(index-1)
}

// EndsSentence reports whether a word is a quoted text that closes with a full stop, "?" or "!".
func (t *Text) EndsSentence(index int32) bool {
	if !t.Has(index, QuotedText) {
		return false
	}
	content := strings.TrimSuffix(t.Raw(index)[1:], `"`)
	if strings.HasSuffix(content, ")") || strings.HasSuffix(content, "'") {
		content = content[:len(content)-1]
	}
	return content != "" && strings.IndexByte(".?!", content[len(content)-1]) >= 0
}

// String gives a span as it was written, with comments left out and each gap reduced to a space.
func (t *Text) String(span Span) string {
	if written, plain := t.plainlyWritten(span); plain {
		return written
	}
	return t.join(span, t.Raw, func(index int32) bool { return t.Gap(index) != NoGap })
}

// Spaced gives the words of a span as they were written, with one space between each two, even around punctuation.
func (t *Text) Spaced(span Span) string {
	return t.join(span, t.Raw, func(int32) bool { return true })
}

// plainlyWritten gives a span's own characters, if no more than single spaces stand between its words.
func (t *Text) plainlyWritten(span Span) (string, bool) {
	if span.Empty() {
		return "", true
	}
	for _, each := range t.looks[span.Start+1 : span.End] {
		if each&adjoining == 0 {
			return "", false
		}
	}
	first := t.placeOf(span.Start)
	return t.buffers[first.buffer].content[first.start:t.placeOf(span.Last()).end], true
}

// FoldedString gives the folded words of a span with one space between each two, even around punctuation.
func (t *Text) FoldedString(span Span) string {
	if written, plain := t.plainlyWritten(span); plain && t.Says(span, written) {
		return written
	}
	return t.join(span, t.Folded, func(int32) bool { return true })
}

func (t *Text) join(span Span, spelling func(int32) string, spaced func(int32) bool) string {
	if span.Len() == 1 {
		return spelling(span.Start)
	}
	var joined strings.Builder
	joined.Grow(8 * span.Len())
	for index := span.Start; index < span.End; index++ {
		if index > span.Start && spaced(index) {
			joined.WriteByte(' ')
		}
		joined.WriteString(spelling(index))
	}
	return joined.String()
}

// Key stands for a sequence of words in a map.
type Key string

// KeyOf gives the Key of some words.
func KeyOf(words []Word) Key {
	var room [64]byte
	key := room[:0]
	for _, word := range words {
		key = binary.LittleEndian.AppendUint32(key, uint32(word))
	}
	return Key(key)
}

// Key gives the Key of a span's words.
func (t *Text) Key(span Span) Key {
	return KeyOf(t.Words(span))
}

// Equal reports whether two spans have the same words, whatever their case.
func (t *Text) Equal(a, b Span) bool {
	return slices.Equal(t.Words(a), t.Words(b))
}

// Range gives the place of a span in its file.
func (t *Text) Range(span Span) source.Range {
	if span.Start <= 0 || span.Start >= t.Len() {
		return source.Range{}
	}
	first := t.placeOf(span.Start)
	holder := &t.buffers[first.buffer]
	if holder.file == nil {
		return holder.origin
	}
	where := source.Range{File: holder.file, Start: int(first.start), End: int(first.end)}
	if !span.Empty() && span.End <= t.Len() {
		if last := t.placeOf(span.Last()); last.buffer == first.buffer {
			where.End = max(where.End, int(last.end))
		}
	}
	return where
}

// Inform6 gives the code between the (- and -) of an inclusion, and its place.
func (t *Text) Inform6(index int32) (string, source.Range) {
	code := strings.TrimSuffix(strings.TrimPrefix(t.Raw(index), "(-"), "-)")
	where := t.Range(One(index))
	if t.isInFile(index) {
		where.Start += len("(-")
		where.End = where.Start + len(code)
	}
	return code, where
}
