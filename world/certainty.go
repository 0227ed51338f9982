package world

import (
	"nib/lexer"
	"nib/sentences"
)

// offer passes a sentence to each reader until one claims it. A word of certainty beside the verb adds nothing to
// the special forms, as in "Dawn usually ends when ...", so they are first offered the sentence without it.
func (w *World) offer(sentence *sentences.Sentence, readers []Reader) bool {
	if adverb := w.idleCertainty(sentence); adverb != lexer.NotFound {
		written := sentence.Span
		sentence.Span = w.Text.Splice(written.Before(adverb), written.After(adverb))
		if claimedBy(readers, sentence) {
			return true
		}
		sentence.Span = written
	}
	return claimedBy(readers, sentence)
}

func claimedBy(readers []Reader, sentence *sentences.Sentence) bool {
	for _, reader := range readers {
		if reader.Claim(sentence) {
			return true
		}
	}
	return false
}

// idleCertainty finds a word of certainty beside the first verb of a sentence that could be a special form.
func (w *World) idleCertainty(sentence *sentences.Sentence) int32 {
	text, span := w.Text, sentence.Span
	if sentence.Sort != sentences.Assertion || sentence.InLibrary() {
		return lexer.NotFound
	}
	adverb := text.Find(span, "usually", "normally", "always", "initially")
	if adverb <= span.Start || adverb == span.Last() || text.Capitalised(adverb) {
		return lexer.NotFound
	}
	if adverb == span.Start+1 && text.IsAny(span.Start, "understand", "test", "use", "release", "include") {
		if text.HasPrefix(span, "use always") {
			// That may begin the name of an option.
			return lexer.NotFound
		}
		return adverb
	}
	// The name of a rule may hold a verb of its own.
	if rule := text.Find(span, "rule"); rule != lexer.NotFound {
		span = span.After(rule)
	}
	verb := text.Find(span, "is", "are", "does", "substitutes", "relates", "specifies", "means", "implies", "begins", "ends",
		"translates", "understand")
	if verb == lexer.NotFound || verb != adverb-1 && verb != adverb+1 {
		return lexer.NotFound
	}
	if adverb > verb && text.Is(verb, "ends") {
		// In "ends normally when", the word names an ending.
		return lexer.NotFound
	}
	complement := span.After(max(verb, adverb))
	if text.IsAny(verb, "is", "are") && !text.Matches(complement, "not? a/an/the? listed/action/activity/verb ***") {
		return lexer.NotFound
	}
	return adverb
}
