package recheck

import (
	"strings"

	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// A reading is one version of a definition, taken apart from the story.
type reading struct {
	// whole runs from the first word to the last stop, and body from the end of the preamble to the next sentence.
	whole, body source.Range
	frame
	// plain is the body's folded words, each between spaces, and full has those of its substitutions too.
	plain, full string
}

// A frame is what the rest of the story sees of a definition, which an edit must leave as it is.
type frame struct {
	sort     sentences.Sort
	preamble string
	// rest is the text from the next sentence on, and the others say how that sentence is set off from this.
	rest         string
	gap          lexer.Gap
	tabs, spaces int
	stop         string
}

// definitionAt gives the definition in which an offset lies, or that it follows, or else nil.
func (k *kept) definitionAt(file *source.File, offset int) *sentences.Sentence {
	var latest *sentences.Sentence
	latestStart := -1
	for _, sentence := range k.result.Outline.Sentences {
		if place := k.text.Range(sentence.Span); place.File == file && latestStart < place.Start && place.Start <= offset {
			latest, latestStart = sentence, place.Start
		}
	}
	if latest == nil || latest.Body.Empty() {
		return nil
	}
	return latest
}

// read gives nil unless a definition in Inform 7 starts at an offset, has its lines to itself, and is well punctuated.
func (k *kept) read(file *source.File, start int) (read *reading) {
	text, content := k.text, file.Content
	if start >= len(content) || !strings.HasSuffix("\n"+strings.TrimRight(content[max(start-longestIndent, 0):start], " \t"), "\n") {
		return nil
	}
	faults := text.Briefly(func() {
		words := text.LexParagraph(file, start)
		definition, next := k.result.Outline.Reread(words)
		if definition == nil || text.SpanFlags(definition.Body)&lexer.Inform6 != 0 {
			return
		}
		read = &reading{
			whole: text.Range(words.Before(next)),
			body:  source.Range{File: file, Start: text.Range(definition.Span).End + 1, End: len(content)},
			plain: spell(text, definition.Body, false), full: spell(text, definition.Body, true),
		}
		read.gap = lexer.ParagraphGap
		if next < words.End {
			read.body.End, read.gap = text.Range(lexer.One(next)).Start, text.Gap(next)
			read.tabs, read.spaces = text.Indentation(next)
		}
		if read.gap < lexer.ParagraphGap && !text.Has(next-1, lexer.QuotedText) {
			read.stop = text.Raw(next - 1)
		}
		read.sort, read.preamble, read.rest = definition.Sort, content[start:read.body.Start], content[read.body.End:]
	})
	if read == nil || len(faults) > 0 || read.gap < lexer.LineGap {
		return nil
	}
	return read
}

// longestIndent is how far back the start of a line is sought.
const longestIndent = 256

// spell gives words in a form that can be searched, with each quoted text reduced to a mark.
func spell(text *lexer.Text, words lexer.Span, withSubstitutions bool) string {
	spelt := []string{""}
	for index := words.Start; index < words.End; index++ {
		if !text.Has(index, lexer.QuotedText) {
			spelt = append(spelt, text.Folded(index))
			continue
		}
		spelt = append(spelt, `"`)
		raw := text.Raw(index)
		for end := range len(raw) {
			if withSubstitutions && raw[end] == ']' {
				inside := text.LexInside(index, strings.LastIndexAny(raw[:end], `[]"`)+1, end)
				spelt = append(spelt, "[", text.FoldedString(inside), "]")
			}
		}
	}
	return strings.Join(spelt, " ") + " "
}
