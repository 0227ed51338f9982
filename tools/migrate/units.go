package migrate

import (
	"fmt"
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
)

// definePackings gives the story its own phrase for "price with dollars part A cents part B", since Inform's is broken.
func (m *migration) definePackings() {
	old, done := m.compiled(), map[int]bool{}
	for _, use := range old.packings {
		text := old.Story.Text
		with := text.Find(use.At, "with")
		list, found := text.Match(use.Phrase.Sentence.Span, "... with parts ...")
		if !found || with == lexer.NotFound {
			continue
		}
		where := text.Range(lexer.One(with))
		if where.File.Path != m.file.Path || done[where.Start] {
			continue
		}
		done[where.Start] = true
		m.edit(where.Start, where.Start, "made ")
		notations := old.Story.Facts(use.Result).Notations
		notation := notations[slices.IndexFunc(notations, func(each *model.Notation) bool { return each.Sentence == use.Phrase.Sentence })]
		var tokens, terms []string
		for index, part := range text.Split(list[1], lexer.Commas|lexer.And)[:len(use.Arguments)] {
			name, _, _ := text.CutBracketed(part)
			tokens = append(tokens, fmt.Sprintf("%s part (N%d - a number)", text.String(name), index))
			terms = append(terms, fmt.Sprintf("{N%d}*%d", index, notation.Parts[index].Multiplier))
		}
		if wording := fmt.Sprintf("%v made with %s", use.Result, strings.Join(tokens, " ")); old.claim(wording) {
			m.addAtTop([]string{fmt.Sprintf("To decide which %v is %s: (- (%s) -).", use.Result, wording, strings.Join(terms, " + "))})
		}
	}
}
