package world

import (
	"nib/english"
	"nib/features"
	"nib/lexer"
	"nib/problems"
)

// existential: "there" ("is" | "are") nouns (preposition nouns | ("which" | "who" | "that") verb nouns)?
func (a *assertion) readExistential(span lexer.Span) {
	// Everything after "called" is the name, prepositions and all.
	described, _, called := a.Text.Cut(span, "called")
	if called && a.Story.Allows(features.CalledAfterPlace) && a.placesByName(described) {
		described = described.Take(1)
	}
	if called || a.Story.Allows(features.CalledAfterPlace) {
		described = a.afterAdjectives(described)
	}
	// A participle divides the words only if nothing else does: "a red carrying case in the Hall".
	for _, place := range [...]role{asSubject, asComplement} {
		for index := range a.Text.Outside(described.Drop(1)) {
			if !a.Text.Has(index-1, lexer.Article) && !a.Text.IsAny(index-1, "is", "are") &&
				(a.readExistentialClause(span, index) || a.readExistentialPlace(span, index, place)) {
				return
			}
		}
	}
	things := a.terms(span, asTarget)
	if things[0].varies {
		a.createCalledVariables(things)
		return
	}
	for _, thing := range things {
		a.reconsiderHereAsName(thing)
		a.createNames(thing, nil)
		if thing.head != instanceHead && (thing.head != kindHead || !thing.kind.IsObject() || thing.every) {
			a.fail(problems.ThereIsVague, "'%v' does not say clearly enough what is to be created.", a.sentence.Span)
		}
		if a.failed {
			return
		}
		a.realise(thing, nil)
	}
	a.discuss(things, nil)
}

// reconsiderHereAsName follows Inform, for which "There is a man here" has no place in it.
func (a *assertion) reconsiderHereAsName(thing *term) {
	last := thing.words.Last()
	if thing.head != kindHead || !a.Text.IsAny(last, "here", "everywhere") || a.Text.IsAny(last-1, "is", "are") {
		return
	}
	*thing = term{head: newName, words: thing.words}
	thing.article, thing.name = a.cutArticle(thing.words)
	a.Text.Warn(problems.StrayName, thing.name, "As in Inform, this makes a new thing called '%v', which is not in any room. "+
		"Name the room, or write 'which is %s'.", thing.name, a.Text.Folded(last))
}

// afterAdjectives drops the adjectives before a kind, so that "a fixed in place thing" is not divided at its "in".
func (a *assertion) afterAdjectives(span lexer.Span) lexer.Span {
	const longest = 12
	for length := min(span.Len(), longest); length > 1; length-- {
		if found := a.description(span.Take(length), asComplement); found != nil && found.head == kindHead && len(found.links) == 0 {
			return span.Drop(length - 1)
		}
	}
	return span
}

// placesByName recognises "a lamp in the Hall", but not "a lamp in a box".
func (a *assertion) placesByName(span lexer.Span) bool {
	described := a.description(span, asTarget)
	return described != nil && len(described.links) == 1 && len(described.links[0].targets) == 1 &&
		described.links[0].targets[0].head == instanceHead
}

// readExistentialClause reads "a box which contains a cup" as "a box contains a cup", if the "which" is at the index.
func (a *assertion) readExistentialClause(span lexer.Span, index int32) bool {
	rest := span.After(index)
	if !a.Text.IsAny(index, "which", "who", "that") || rest.Len() < 2 || a.description(span, asTarget) != nil {
		return false
	}
	found := clause{subject: span.Before(index), object: rest.Drop(1)}
	switch uses := a.Lexicon.VerbsAt(nil, rest); {
	case a.Text.IsAny(rest.Start, "is", "are"):
		a.readCopula(found)
	case a.Text.IsAny(rest.Start, "has", "have"):
		a.readHaving(found)
	case len(uses) > 0 && uses[0].Tense == english.Present && !uses[0].Negated && uses[0].Words.End < span.End:
		a.coupleLists(a.existing(found.subject), a.linkTerms(uses[0].Sense, span.From(uses[0].Words.End)))
	default:
		return false
	}
	return true
}

// readExistentialPlace reads "a cup in the box" as "a cup is in the box", if the preposition is at the index.
func (a *assertion) readExistentialPlace(span lexer.Span, index int32, place role) bool {
	use, related := a.prepositionAt(span.From(index), place)
	if related {
		a.coupleLists(a.existing(span.Before(index)), a.linkTerms(use.Sense, span.From(use.Words.End)))
	}
	return related
}

// existing reads what there is said to be, where "a coin" is one coin.
func (a *assertion) existing(span lexer.Span) []*term {
	things := a.terms(span, asTarget)
	for _, thing := range things {
		thing.count = max(thing.count, 1)
	}
	return things
}
