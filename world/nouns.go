package world

import (
	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// noun reads one item of a list.
func (a *assertion) noun(span lexer.Span, place role) *term {
	if use, ok := a.prepositionAt(span, place); ok {
		return a.linkTerms(use.Sense, span.From(use.Words.End))[0]
	}
	found := a.spare.newTerm()
	found.head, found.words = newName, span
	found.article, found.name = a.cutArticle(span)
	if a.Text.Bracketed(found.name) {
		// Brackets may go round a variable, as round any value, but not round the name of an object.
		if inner := a.Text.StripThe(a.Text.StripBrackets(found.name)); a.namesVariable(inner) {
			found.name = inner
		}
	}
	if span.Len() == 1 && a.readPronoun(found, place) {
		return found
	}
	if found.name.Len() == 1 && a.Text.IsAny(found.name.Start, "above", "below") && a.objectCalled(found.name) == nil &&
		(!a.Text.UnexpectedlyUpper(span.Start) || a.mustBePlace(span, place)) {
		if found.instance = a.verticalDirection(a.Text.Folded(found.name.Start)); found.instance != nil {
			found.head = instanceHead
			return found
		}
	}
	if a.Text.Says(found.name, "nothing") && !a.Text.UnexpectedlyUpper(found.name.Start) {
		found.head = nothingHead
		return found
	}
	if a.readSubkind(found, place) || a.readVarying(found) || a.readCalling(found) {
		return found
	}
	// This comes before kinds, of which "description of a thing" is one.
	if place != asTarget && !a.namesInstanceOrVariable(found.name) && a.Lexicon.BaseKind(found.name) == nil &&
		a.valueProperty(found.name) == nil {
		if owned := a.propertyOf(span); owned != nil {
			return owned
		}
	}
	if a.readKnown(found, place) {
		return found
	}
	if a.isValue(found.name) {
		found.head = valueHead
	} else if bare := a.Text.StripThe(found.name); bare != found.name && a.isValue(bare) {
		found.head, found.name = valueHead, bare
	}
	return found
}

// readPronoun reads the single words that refer to the context of the sentence.
func (a *assertion) readPronoun(found *term, place role) bool {
	word := a.Text.Folded(found.words.Start)
	if a.Text.UnexpectedlyUpper(found.words.Start) && (word != "here" || !a.mustBePlace(found.words, place)) &&
		(!a.isPronoun(found.words) || a.objectCalled(found.words) != nil) {
		return false
	}
	switch word {
	case "it", "he", "she", "him", "her", "they", "them":
		a.referBack(found, word == "they" || word == "them")
	case "here", "everywhere", "nowhere":
		found.head = noHead
		found.links = []link{locatedLink(word)}
		if word == "nowhere" && place == asTarget {
			*found = term{head: nothingHead, words: found.words}
		}
	case "worn", "carried":
		builtin := model.Carrying
		if word == "worn" {
			builtin = model.Wearing
		}
		if a.player == nil {
			return false
		}
		sense := readings.Sense{VerbSense: model.VerbSense{Relation: a.Story.Relation(builtin), Reversed: true}}
		found.head = noHead
		found.links = []link{{sense: sense, targets: []*term{{head: instanceHead, instance: a.player}}}}
	default:
		return false
	}
	return true
}

// mustBePlace reports whether a word with a capital, as in "The safe is Here", cannot be a name.
func (a *assertion) mustBePlace(word lexer.Span, place role) bool {
	return place == asComplement && a.aboutObject && a.objectCalled(word) == nil
}

func locatedLink(word string) link {
	switch word {
	case "everywhere":
		return link{located: true, where: model.Everywhere}
	case "nowhere":
		return link{located: true, where: model.Nowhere}
	}
	return link{located: true, where: model.Here}
}

func (a *assertion) referBack(found *term, plural bool) {
	switch topic := a.topic.object; {
	case a.topic.lost:
		a.failed = true
	case plural && a.topic.several:
		a.fail(problems.EnigmaticThey,
			"'They' cannot stand for several things at once, as it would in '%v'. Name them again.", a.sentence.Span)
	case !topic.exists():
		a.fail(problems.EnigmaticPronoun, "Nothing has been mentioned that '%v' could refer to.", found.words)
	case topic.instance != nil:
		found.head = instanceHead
		found.instance = topic.instance
	default:
		found.head = kindHead
		found.kind = topic.kind
	}
}

// subkind: ("kind" | "kinds") ("of" noun)?
func (a *assertion) readSubkind(found *term, place role) bool {
	if a.Text.IsAny(found.name.Start, "a", "an") && found.article == "" && a.Text.IsAny(found.name.Start+1, "kind", "kinds") &&
		a.description(found.name.Drop(3), asComplement) != nil {
		found.article, found.name = "a", found.name.Drop(1)
	}
	name := found.name
	if !a.Text.IsAny(name.Start, "kind", "kinds") || found.article == "the" && place != asComplement ||
		a.Text.UnexpectedlyUpper(name.Start) && a.description(name.Drop(2), asComplement) == nil {
		return false
	}
	if name.Len() == 1 {
		found.head = subkindHead
		found.kind = a.Kinds.Object
		return true
	}
	if name.Len() < 3 || !a.Text.Is(name.Start+1, "of") {
		return false
	}
	parent := a.noun(name.Drop(2), asComplement)
	switch {
	case parent.head == subkindHead:
		a.fail(problems.KindOfKindDisallowed, "There are no kinds of kind, so '%v' cannot be made.", found.words)
	case parent.every:
		a.fail(problems.KindOfEveryDisallowed, "'Every' cannot follow 'kind of', as it does in '%v'.", found.words)
	case parent.head == varyingHead || parent.head == variableHead:
		a.fail(problems.KindOfVariable, "A variable has no kinds, so '%v' cannot be made.", found.words)
	case parent.head != kindHead && parent.head != instanceHead:
		a.fail(problems.KindOfActualValue, "'Kind of' must be followed by a kind that already exists, and '%v' is not one.", parent.words)
	case parent.head != kindHead:
		a.fail(problems.KindOfInstance, "'Kind of' must be followed by a kind that already exists, and '%v' is not one.", parent.words)
	}
	found.head = subkindHead
	found.kind = parent.kind
	found.absorb(parent)
	return true
}

// varying: kind ("that" | "which") ("varies" | "vary") | kind? ("variable" | "variables")
func (a *assertion) readVarying(found *term) bool {
	name := found.name
	var described lexer.Span
	explicit := name.Len() > 2 && a.Text.IsAny(name.Last(), "varies", "vary") && a.Text.IsAny(name.Last()-1, "that", "which")
	switch {
	case explicit:
		described = name.DropLast(2)
	case a.Text.IsAny(name.Last(), "variable", "variables"):
		described = name.DropLast(1)
	default:
		return false
	}
	if rest, global := a.Text.CutPrefix(described, "global"); global {
		described = rest
	}
	if described.Empty() {
		a.fail(problems.VagueVariable, "A variable needs a kind, as in 'a number variable', and '%v' gives none.", a.sentence.Span)
		return true
	}
	if found.kind = a.Lexicon.Kind(described, nil); found.kind == nil {
		found.kind = a.Lexicon.Kind(a.Text.StripArticle(described), nil)
	}
	switch {
	case found.kind != nil:
		found.head = varyingHead
	case a.description(described, asComplement) != nil:
		a.fail(problems.TypeUnmaintainable,
			"A variable can be held to a kind, but not to a description such as '%v', which could stop being true.", described)
	case explicit:
		a.failAdvising(problems.TypeCantVary, "The commonest are 'number', 'text' and 'truth state'.",
			"'%v' is not a kind that I know, so there cannot be one that varies.", described)
	default:
		return false
	}
	return true
}

// calling: description "(" "called" name ")"
func (a *assertion) readCalling(found *term) bool {
	before, inside, bracketed := a.Text.CutBracketed(found.words)
	if !bracketed || before.Empty() || inside.Len() < 2 || !a.Text.Is(inside.Start, "called") {
		return false
	}
	described := a.description(before, asComplement)
	if described == nil {
		return false
	}
	described.words = found.words
	described.calling = inside.Drop(1)
	if a.Text.Has(inside.Last(), lexer.Article) && inside.Len() == 2 {
		a.fail(problems.CalledArticle, "'%v' is only an article, so it cannot be a name.", described.calling)
	}
	*found = *described
	return true
}

// readKnown reads a name or a description that is made of known words.
func (a *assertion) readKnown(found *term, place role) bool {
	// Except as the subject, "the man" is the kind even if there is a man called that.
	if found.article != "the" || !a.namesInstanceOrVariable(found.name) || a.objectCalled(found.name) != nil && place != asSubject {
		if found.kind = a.Lexicon.Kind(found.name, nil); found.kind != nil {
			found.head = kindHead
			return true
		}
	}
	// After "is", words that could describe the subject do so, even if they could also be a name.
	describes := place == asComplement && found.article != "the"
	if describes && a.readDescription(found, place) {
		return true
	}
	return a.readName(found) || !describes && a.readDescription(found, place)
}

func (a *assertion) namesInstanceOrVariable(name lexer.Span) bool {
	for _, entity := range a.Lexicon.Entities(name) {
		switch named := entity.(type) {
		case *model.Instance:
			return true
		case *model.Variable:
			if named.Set == nil {
				return true
			}
		}
	}
	return false
}

func (a *assertion) namesVariable(name lexer.Span) bool {
	for _, entity := range a.Lexicon.Entities(name) {
		if variable, ok := entity.(*model.Variable); ok && variable.Set == nil {
			return true
		}
	}
	return false
}

func (a *assertion) readDescription(found *term, place role) bool {
	described := a.description(found.words, place)
	if described != nil {
		described.article, described.name = found.article, found.name
		*found, a.spare.dropped = *described, described
	}
	return described != nil
}

// readName finds the variable, instance or property that a name refers to.
func (a *assertion) readName(found *term) bool {
	if bare := a.Text.StripArticle(found.name); bare != found.name && len(a.Lexicon.Entities(bare)) > 0 && a.objectNamed(found.name) == nil {
		// The article is doubled.
		if a.Text.Strict() && !a.Text.Is(found.name.Start, "the") && !a.namesInstanceOrVariable(bare) && a.valueProperty(bare) != nil {
			a.Text.LenientFor(leniencies.StrayArticle, found.name.Take(1), "")
		}
		found.name = bare
	}
	var property *model.Property
	for _, entity := range a.Lexicon.Entities(found.name) {
		switch named := entity.(type) {
		case *model.Variable:
			if named.Set == nil {
				found.variable = named
			}
		case *model.Property:
			if !named.EitherOr {
				property = named
			}
		case *model.Instance:
			if !named.Kind.IsObject() && found.instance == nil {
				found.instance = named
			}
		}
	}
	switch {
	case found.variable != nil && found.variable == a.Story.Known.Player && a.player != nil:
		found.head = instanceHead
		found.instance = a.player
	case found.variable != nil:
		found.head = variableHead
	case found.instance != nil:
		found.head = instanceHead
	case property != nil && !a.namesInstanceOrVariable(found.name):
		found.head = propertyHead
	default:
		if found.instance = a.objectNamed(found.name); found.instance == nil {
			return false
		}
		found.head = instanceHead
	}
	return true
}

// objectNamed allows for a capitalised article, which may or may not be part of the name.
func (a *assertion) objectNamed(name lexer.Span) *model.Instance {
	if object := a.Lexicon.Object(name, a.sentence); object != nil {
		return object
	}
	if bare := a.Text.StripArticle(name); bare != name {
		return a.Lexicon.Object(bare, a.sentence)
	}
	return nil
}

// propertyOf reads "the X of Y" or "its X", where X is a value property. It returns nil for anything else.
func (a *assertion) propertyOf(span lexer.Span) *term {
	if span.Len() > 1 && a.Text.IsAny(span.Start, "its", "his", "her", "their") && a.valueProperty(span.Drop(1)) != nil {
		return &term{head: propertyHead, words: span, name: span.Drop(1)}
	}
	article, bare := a.cutArticle(span)
	// The last "of" is tried first, because property names may contain the word.
	for of := bare.Last() - 1; of > bare.Start; of-- {
		if !a.Text.Is(of, "of") {
			continue
		}
		name := bare.Before(of)
		if a.Text.UnexpectedlyUpper(name.Start) && a.Lexicon.Object(bare, a.sentence) != nil {
			return nil
		}
		if a.valueProperty(name) != nil || a.isAnnounced(name) && !a.sentence.InLibrary() {
			return a.spare.terms.With(term{head: propertyHead, words: span, article: article, name: name, owners: a.propertyOwners(bare.After(of))})
		}
	}
	return nil
}

// propertyOwners reads the Y of "the X of Y", where Inform takes a pronoun for a name like any other.
func (a *assertion) propertyOwners(span lexer.Span) []*term {
	if !a.isPronoun(span) {
		return a.terms(span, asTarget)
	}
	owner := &term{head: newName, words: span, name: span}
	a.readName(owner)
	return []*term{owner}
}

func (a *assertion) isPronoun(span lexer.Span) bool {
	return span.Len() == 1 && a.Text.IsAny(span.Start, "it", "he", "she", "him", "her", "they", "them")
}

// isValue reports whether a name that is not an instance's is that of some other constant.
func (a *assertion) isValue(name lexer.Span) bool {
	literal := a.Text.SpanFlags(name)&(lexer.HasDigit|lexer.QuotedText|lexer.Opener) != 0
	switch a.Text.Folded(name.Last()) {
	case "rule", "rules", "rulebook", "relation", "action", "activity", "option":
	default:
		if !literal && name.Len() > 1 && !a.Text.IsAny(name.Start, "table", "equation", "verb") {
			return false
		}
	}
	if a.Story.Allows(features.NewerNames) && a.Text.Matches(name, "pi/e") {
		// These were free to name things before there were real numbers.
		return false
	}
	switch value := a.Checker.TryConstant(a.scope(), name, nil).(type) {
	case *model.Literal, *model.Text, *model.List:
		return true
	case *model.Named:
		_, isColumn := value.Entity.(*model.Column)
		return !isColumn && name.Len() > 1
	}
	return false
}
