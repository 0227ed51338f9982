package sentences

import (
	"nib/features"
	"nib/flat"
	"nib/lexer"
	"nib/problems"
)

// Snapshot divides a library, and gives its plain sentences and definitions in a form that can be stored. Headings,
// tables and the rest are few, and are always read afresh.
func Snapshot(library []LibraryPart) flat.List {
	text := lexer.NewText(&problems.Log{})
	text.Preload(FilesOf(library), "", 0)
	r := newReader(text, Options{Library: library})
	r.noted = &flat.Writer{}
	r.noted.Hash(keyOf(text))
	for _, part := range library {
		r.readLibrary(part)
	}
	r.noted.Int(int(lexer.NotFound))
	return flat.List(*r.noted)
}

// keyOf stands for the preloaded words and for their indexes, which are higher if something was lexed before them.
func keyOf(text *lexer.Text) flat.Hash { return text.Fingerprint().Int(int(text.Len())) }

// restorable gives the sentences of a snapshot, if it was made of the same words and they are divided in the same way.
func restorable(text *lexer.Text, options Options) flat.Reader {
	record := flat.Reader(options.Snapshot)
	if record == "" || options.Era != features.Modern || record.Hash() != keyOf(text) {
		return ""
	}
	return record
}

// restoreOrRead is sentence, for words that may be in a snapshot or be going into one.
func (d *divider) restoreOrRead(words lexer.Span) int32 {
	if next, restored := d.restore(words.Start); restored {
		return next
	}
	before := d.count
	next := d.sentence(words)
	if d.noted != nil && d.count > before {
		d.note(d.heading.contents[len(d.heading.contents)-1].sentence, words.Start, next)
	}
	return next
}

// note stores the sentence that was just read, which took up the words from start to next.
func (d *divider) note(sentence *Sentence, start, next int32) {
	if sentence.Sort > Definition {
		return
	}
	d.noted.Int(int(start))
	d.noted.Int(int(sentence.Sort))
	d.noted.Bool(d.discussing)
	for _, index := range []int32{sentence.Span.Start, sentence.Span.End, sentence.Body.Start, sentence.Body.End, next} {
		d.noted.Int(int(index - start))
	}
}

// restore adds the sentence that begins at an index, if that is the next in the snapshot, and gives where it ends.
func (d *divider) restore(start int32) (next int32, found bool) {
	record := d.stored
	if record == "" || record.Int() != int(start) {
		return 0, false
	}
	index := func() int32 { return start + int32(record.Int()) }
	sort := Sort(record.Int())
	d.discussing = record.Bool()
	sentence := d.add(sort, lexer.Span{Start: index(), End: index()})
	sentence.Body = lexer.Span{Start: index(), End: index()}
	next = index()
	d.stored = record
	return next, true
}
