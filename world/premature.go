package world

import (
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
)

// isPremature warns of "has a colour" before colour is a kind. Inform takes it, and makes neither a property nor a thing.
func (a *assertion) isPremature(item heldItem) bool {
	name := a.Text.StripArticle(item.words)
	if !item.name.Empty() || a.Text.SpanFlags(name)&lexer.QuotedText != 0 || a.Lexicon.Kind(name, nil) != nil {
		return false
	}
	if property, _ := a.cutProperty(item.words); property != nil {
		return false
	}
	later := a.laterKind(name)
	if later != nil {
		a.Text.Warn(problems.KindUsedTooSoon, item.words, "This does nothing, since '%v' is not a kind until later. Move it after "+
			"the sentence that makes the kind.", name).Note(later.Span, "This makes the kind.")
	}
	return later != nil
}

// laterKind finds a sentence after this one that makes a kind of the given name, or nil.
func (a *assertion) laterKind(name lexer.Span) *sentences.Sentence {
	for _, later := range a.Story.Outline.Sentences[a.sentence.Index:] {
		words := a.Text.StripArticle(later.Span)
		if words.Len() > name.Len() && a.Text.Equal(words.Take(name.Len()), name) &&
			a.Text.Matches(words.Drop(name.Len()), "is/are a? kind of ...") {
			return later
		}
	}
	return nil
}
