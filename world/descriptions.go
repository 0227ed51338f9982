package world

import (
	"slices"

	"nib/english"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// description reads words that describe without naming, or returns nil. All
// its nouns must be known already: otherwise the words are a new name.
//
// description: determiner? adjective* kind? adjective* relative-clause?
func (a *assertion) description(span lexer.Span, place role) *term {
	found := a.spare.newTerm()
	found.words = span
	rest := span
	for rest.Len() > 1 && a.Text.Has(rest.Start, lexer.Article) {
		rest = rest.Drop(1)
	}
	determiner, counted, determined := readings.CutDeterminer(a.Text, rest)
	// A capital marks a name, as in "Three Women", but "Every chest" is no name.
	named := a.Text.UnexpectedlyUpper(rest.Start) && (!a.Text.IsAny(rest.Start, "every", "each") || a.Text.UnexpectedlyUpper(rest.Start+1))
	if determined && !named && a.describeFrom(found, counted, place) && found.head == kindHead {
		a.applyDeterminer(found, determiner, rest)
		return found
	}
	*found = term{words: span}
	if !a.describeFrom(found, rest, place) {
		a.spare.dropped = found
		return nil
	}
	return found
}

func (a *assertion) applyDeterminer(found *term, determiner readings.Determiner, span lexer.Span) {
	_, plainNumber := english.ParseCardinal(a.Text.Folded(span.Start))
	switch {
	case plainNumber && determiner.Count > 0:
		found.count = determiner.Count
	case determiner.Quantifier == model.All:
		found.every = true
	case determiner.Quantifier != model.Exists:
		a.fail(problems.ComplexDeterminer, "'%v' does not say exactly which things it means, so I cannot make it true.", found.words)
	}
}

func isVague(determiner readings.Determiner) bool {
	return determiner.Count == 0 && determiner.Quantifier != model.Exists && determiner.Quantifier != model.All
}

// describeFrom fills in found from the start of span, trying the longest adjective first.
func (a *assertion) describeFrom(found *term, span lexer.Span, place role) bool {
	if span.Empty() {
		return len(found.qualities) > 0 || found.head == kindHead
	}
	// Nothing could be said of a nameless dark room, so "The Dark Room is ..." must be a name.
	if place == asSubject && a.Text.UnexpectedlyUpper(span.Start) &&
		(len(found.qualities) > 0 || a.Lexicon.BaseKind(span) == nil) {
		return false
	}
	saved := *found
	if found.head == noHead && a.describeKind(found, span, place) {
		return true
	}
	*found = saved
	if found.head == noHead || a.isPronounKind(found) {
		if a.describeQuality(found, span, place) {
			return true
		}
		*found = saved
	}
	if (found.head == kindHead || len(found.qualities) > 0) && a.describeClause(found, span) {
		return true
	}
	*found = saved
	return false
}

// isPronounKind reports whether a term's kind was given by a word such as "something", which adjectives follow.
func (a *assertion) isPronounKind(found *term) bool {
	return found.name.Len() == 1 && a.pronounKind(found.name.Start) != nil
}

func (a *assertion) pronounKind(index int32) *kinds.Kind {
	switch a.Text.Folded(index) {
	case "something", "anything", "everything":
		return a.Story.Known.Thing
	case "someone", "somebody", "anyone", "anybody", "everyone", "everybody":
		return a.Story.Known.Person
	case "somewhere", "anywhere":
		return a.Story.Known.Room
	}
	return nil
}

func (a *assertion) describeKind(found *term, span lexer.Span, place role) bool {
	const longestKindName = 12
	saved := *found
	if span.Len() > 1 && a.Text.IsAny(span.Start, "a", "an", "some") && !a.Text.Capitalised(span.Start) {
		span = span.Drop(1)
	}
	for length := min(span.Len(), longestKindName); length > 0; length-- {
		name := span.Take(length)
		kind := a.Lexicon.BaseKind(name)
		if kind == nil && a.Text.Bracketed(name) {
			kind = a.Lexicon.BaseKind(a.Text.StripBrackets(name))
		}
		if kind == nil && length == 1 {
			kind = a.pronounKind(name.Start)
			found.every = a.Text.IsAny(name.Start, "everything", "everyone", "everybody")
		}
		if kind == nil || place != asComplement && !a.couldAllApply(found.qualities, kind) {
			continue
		}
		found.head, found.kind, found.name = kindHead, kind, name
		if a.describeFrom(found, span.Drop(length), place) {
			return true
		}
		*found = saved
	}
	return false
}

func (a *assertion) couldAllApply(qualities []quality, kind *kinds.Kind) bool {
	for _, given := range qualities {
		if !a.couldApply(given.adjective, kind) {
			return false
		}
	}
	return true
}

// couldApply reports whether an adjective has a meaning for a kind, counting all kinds of object as one.
func (a *assertion) couldApply(adjective *model.Adjective, kind *kinds.Kind) bool {
	covers := func(domain *kinds.Kind) bool {
		return domain != nil && kind.Within(a.Kinds.Weaken(domain))
	}
	return slices.ContainsFunc(adjective.Meanings, func(meaning *model.Meaning) bool { return covers(meaning.Domain) }) ||
		slices.ContainsFunc(adjective.Domains, func(words lexer.Span) bool {
			return covers(a.Lexicon.Kind(a.Text.StripArticle(words), nil)) || covers(a.pronounKind(words.Start))
		})
}

func (a *assertion) describeQuality(found *term, span lexer.Span, place role) bool {
	if !a.Text.Capitalised(span.Start) {
		span = a.Text.StripArticle(span)
	}
	negated := a.Lexicon.Negates(span)
	if negated {
		span = a.Text.StripArticle(span.Drop(1))
	}
	type candidate struct {
		adjective *model.Adjective
		end       int32
	}
	var candidates []candidate
	for end, entities := range a.Lexicon.Prefixes(span) {
		if adjective, ok := readings.First[*model.Adjective](entities); ok {
			candidates = append(candidates, candidate{adjective, end})
		}
	}
	earlier := found.qualities
	for _, next := range slices.Backward(candidates) {
		found.qualities = append(slices.Clip(earlier), quality{next.adjective, negated})
		if a.describeFrom(found, span.From(next.end), place) {
			return true
		}
	}
	return false
}

// relative-clause: ("which" | "who" | "that") verb (description | nouns) | preposition nouns | "here"
func (a *assertion) describeClause(found *term, span lexer.Span) bool {
	if span.Len() == 1 && a.Text.IsAny(span.Start, "here", "everywhere") {
		found.links = append(found.links, locatedLink(a.Text.Folded(span.Start)))
		return true
	}
	var uses []readings.VerbUse
	if span.Len() > 2 && a.Text.IsAny(span.Start, "which", "who", "that") {
		uses = a.Lexicon.VerbsAt(nil, span.Drop(1))
	} else {
		uses = a.Lexicon.PrepositionsAt(nil, readings.VerbUse{}, span)
	}
	for _, use := range uses {
		rest := span.From(use.Words.End)
		if rest.Empty() || use.Tense != english.Present {
			continue
		}
		if use.Copular && a.describeComplement(found, rest, use.Negated) || !use.Copular && a.describeLinks(found, use, rest) {
			return true
		}
	}
	return false
}

// describeLinks reads the target of a relationship, and any further clause, as in "in the Lab wearing a hat".
func (a *assertion) describeLinks(found *term, use readings.VerbUse, span lexer.Span) bool {
	earlier := found.links
	for end := span.End; end > span.Start; end-- {
		rest := span.From(end)
		if _, related := a.prepositionAt(rest, asComplement); !rest.Empty() && !related {
			continue
		}
		if a.describeLink(found, use, span.Before(end)) && (rest.Empty() || a.describeClause(found, rest)) {
			return true
		}
		found.links = earlier
	}
	return false
}

// unknownTarget finds the "the Den" that keeps "a man in the Den" from being a description. It may be empty.
func (a *assertion) unknownTarget(span lexer.Span) lexer.Span {
	for index := span.Start + 1; index < span.End; index++ {
		if use, related := a.prepositionAt(span.From(index), asComplement); related &&
			a.description(span.Before(index), asComplement) != nil {
			return span.From(use.Words.End)
		}
	}
	return lexer.Span{}
}

// describeComplement reads what follows "which is".
func (a *assertion) describeComplement(found *term, span lexer.Span, negated bool) bool {
	var inner *term
	if span.Len() == 1 && a.Text.IsAny(span.Start, "here", "everywhere", "nowhere", "worn", "carried") {
		inner = a.noun(span, asComplement)
	} else if inner = a.description(span, asComplement); inner == nil {
		return false
	}
	switch {
	case negated && inner.head == kindHead && a.Text.Is(found.words.End, "can"):
		a.fail(problems.OwnerTimeDependent, "Properties are given to a plain kind, and '%v' is narrower than one.", found.words)
	case negated && inner.head == kindHead:
		a.fail(problems.CantAssertNonKind, "'%v' says what kind something is not, which leaves its kind open.", found.words)
	case negated && len(inner.qualities) == 0:
		a.fail(problems.CantAssertNegatedEverywhere, "'%v' says where something is not, which leaves its place open.", found.words)
	case negated:
		inner.qualities[0].negated = !inner.qualities[0].negated
	case inner.head == kindHead && (found.kind == nil || inner.kind.Within(found.kind)):
		found.head, found.kind = kindHead, inner.kind
	}
	found.absorb(inner)
	return true
}

func (a *assertion) describeLink(found *term, use readings.VerbUse, span lexer.Span) bool {
	added := link{sense: use.Sense, words: span, exact: true}
	if use.Sense.Property != nil && !use.Sense.Reversed {
		if a.Checker.TryConstant(a.scope(), span, use.Sense.Property.Kind) == nil {
			return false
		}
	} else {
		if determiner, rest, found := readings.CutDeterminer(a.Text, span); found && isVague(determiner) &&
			a.description(rest, asTarget) != nil {
			a.fail(problems.CantAssertQuantifier, "'%v' does not say exactly which things it means, so I cannot make it true.", span)
		}
		target := a.describedTarget(span)
		if target == nil {
			return false
		}
		added.targets = []*term{target}
	}
	if use.Negated {
		a.fail(problems.CantAssertNegatedRelations, "'%v' says how things are not related. Say how they are instead.", found.words)
	}
	a.notePreposition(use)
	found.links = append(found.links, added)
	return true
}

// describedTarget reads the noun that ends a relationship within a description, or returns nil. Only there can a
// name be qualified: elsewhere, "the dark Hall" is a new name.
//
// target: noun | adjective* name relative-clause?
func (a *assertion) describedTarget(span lexer.Span) *term {
	target := a.noun(span, asTarget)
	if target.head != newName && target.head != noHead && target.head != propertyHead {
		return target
	}
	bare := a.Text.StripArticle(span)
	for start := bare.Start; start < bare.End; start++ {
		adjectives := &term{words: span}
		if start > bare.Start && (!a.describeFrom(adjectives, bare.Before(start), asComplement) || !adjectives.isQualityOnly()) {
			continue
		}
		for end := bare.End; end > start; end-- {
			named := *adjectives
			if named.instance = a.objectNamed(bare.From(start).Before(end)); named.instance == nil {
				continue
			}
			// A room cannot be the one that is "wearing a hat".
			if end == bare.End || !named.instance.Kind.Within(a.Story.Known.Room) && a.describeClause(&named, bare.From(end)) {
				named.head = instanceHead
				return &named
			}
		}
	}
	return nil
}
