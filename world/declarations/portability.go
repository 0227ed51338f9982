package declarations

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// withKinds is eventually for a step that needs some kinds, which Inform wants to have been declared already.
func (r *Reader) withKinds(sentence *sentences.Sentence, try func() bool, fail func()) {
	tries := 0
	r.eventually(sentence, func() bool {
		done := try()
		if tries++; done && tries > 1 {
			r.text.Lenient(leniencies.UsedBeforeDeclared, sentence.Span)
		}
		return done
	}, fail)
}

// noteOrder records a sentence that mentions something ahead of its declaration.
func (r *Reader) noteOrder(declared model.Declaration, mention lexer.Span, sentence *sentences.Sentence) {
	if declared.Sentence != nil && declared.Sentence.Index > sentence.Index {
		r.text.Lenient(leniencies.UsedBeforeDeclared, mention)
	}
}

// noteLooseCell looks for brackets round a cell.
func (r *Reader) noteLooseCell(words lexer.Span, value model.Expression) {
	if !r.text.Strict() {
		return
	}
	if inner := r.text.StripBrackets(words); inner != words && value.Span() != words {
		r.text.Lenient(leniencies.StrayBrackets, words)
	}
}

// noteLooseRelation looks at the name of the relation that a verb means, after its one article.
// Inform keeps an article that the relation was declared with, and wants it again.
func (r *Reader) noteLooseRelation(relation *model.Relation, name lexer.Span) {
	switch declared := relation.Sentence; {
	case declared != nil && declared.Span.Start == relation.Words.Start-1:
		if !r.text.Is(declared.Span.Start, "the") || !r.text.Is(name.Start, "the") {
			r.text.LenientFor(leniencies.StrayArticle, declared.Span.Take(1), "")
		}
	case r.text.Has(name.Start, lexer.Article) && name.Len() > 2:
		r.text.LenientFor(leniencies.StrayArticle, name.Take(1), "")
	case !r.text.Is(name.Last(), "relation"):
		r.text.LenientFor(leniencies.BareRelationName, name, r.text.String(name)+" relation")
	case r.text.Has(name.Start-1, lexer.Article):
		r.text.LenientIfCapital(name.Start - 1)
	}
}

// noteEndingName looks at "ends normally when". Inform passes over the adverb, so nothing can refer to that ending.
func (r *Reader) noteEndingName(name lexer.Span, spelling string) {
	if !r.text.Strict() || name.Len() != 1 || !r.text.IsAny(name.Start, "usually", "normally", "always", "initially") {
		return
	}
	for index := int32(1); index+1 < r.text.Len(); index++ {
		if r.text.Is(index, spelling) && r.text.IsAny(index-1, "end", "ends", "ended") && !r.text.Is(index+1, "when") {
			r.text.Lenient(leniencies.EndingAsAdverb, name)
			return
		}
	}
}
