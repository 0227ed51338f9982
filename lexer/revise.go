package lexer

import (
	"maps"
	"strings"

	"nib/problems"
	"nib/source"
)

// Revise moves the words of a file to their places in its new version. Those that were rewritten become NoWord, so
// that no search of the whole text finds them; the caller lexes what replaces them.
func (t *Text) Revise(revision source.Revision) {
	const untouched, moved, replaced = 0, 1, 2
	fates := make([]uint8, len(t.buffers))
	for index := range t.buffers {
		switch holder := &t.buffers[index]; {
		case holder.file == revision.Old.File:
			holder.file, holder.content, fates[index] = revision.New, revision.New.Content, moved
		case revision.Replaces(holder.origin):
			fates[index] = replaced
			fallthrough
		default:
			holder.origin = revision.Follow(holder.origin)
		}
	}
	for own := range t.places {
		index, at := t.stored.count()+own, &t.places[own]
		fate := fates[at.buffer]
		switch {
		case fate == untouched:
		case fate == replaced || revision.Old.Start <= int(at.start) && int(at.start) < revision.Old.End:
			t.detach(t.words[index])
			t.words[index], t.looks[index], *at = NoWord, 0, place{}
			delete(t.pieces, int32(index))
		default:
			at.start, at.end = int32(revision.Moved(int(at.start))), int32(revision.Moved(int(at.end)))
		}
	}
}

// detach stops a word's spelling from keeping a whole version of a file in memory.
func (t *Text) detach(word Word) {
	t.entries[word].spelling = strings.Clone(t.entries[word].spelling)
}

// Briefly lets a function lex more words, and then takes them back. It gives the problems that were found meanwhile,
// which are not logged.
func (t *Text) Briefly(use func()) []*problems.Problem {
	log, words, buffers, vocabulary := t.Log, t.Len(), len(t.buffers), len(t.entries)
	t.Log = &problems.Log{Tolerated: log.Tolerated}
	use()
	found := t.Log.Problems()
	clear(t.buffers[buffers:])
	t.Log, t.store, t.buffers = log, t.part(int(words), t.room()), t.buffers[:buffers]
	maps.DeleteFunc(t.pieces, func(index int32, _ []Piece) bool { return index >= words })
	for word := vocabulary; word < len(t.entries); word++ {
		t.detach(Word(word))
	}
	return found
}

// LexParagraph adds the words of a file from an offset up to and including the first of the next paragraph.
func (t *Text) LexParagraph(file *source.File, from int) Span {
	s := scanner{text: t, content: file.Content, start: from, at: from, inclusions: true, lineBlank: true}
	s.buffer, s.next.gap = t.addBuffer(buffer{content: file.Content, file: file}), ParagraphGap
	start := t.Len()
	for s.at < len(s.content) && (t.Len() <= start+1 || t.Gap(t.Len()-1) != ParagraphGap) {
		s.step()
	}
	span := Span{start, t.Len()}
	t.endRun()
	return span
}
