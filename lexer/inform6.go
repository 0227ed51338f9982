package lexer

import "nib/source"

// LexInform6 adds a file of Inform 6 as one word, whatever it holds. Columns in its first line will be out by two.
func (t *Text) LexInform6(file *source.File) Span {
	t.Rejoin()
	enclosed := &source.File{Path: file.Path, Content: "(-" + file.Content + "\n-)"}
	holder := t.addBuffer(buffer{content: enclosed.Content, file: enclosed})
	t.add(t.newWord(enclosed.Content, Inform6), look(ParagraphGap), place{buffer: holder, end: int32(len(enclosed.Content))})
	word := One(t.Len() - 1)
	t.endRun()
	return word
}
