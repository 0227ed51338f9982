package world

import (
	"slices"
	"strings"

	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// head says what a term is, apart from what qualifies it.
type head uint8

const (
	noHead       head = iota // "open", "in the Lab"
	newName                  // words that mean nothing yet
	instanceHead             // "the lamp"
	kindHead                 // "a container", "three coins", "every door"
	subkindHead              // "a kind of container"
	varyingHead              // "a number that varies"
	variableHead             // "the score"
	propertyHead             // "the description", "the description of the lamp"
	valueHead                // "10", "the can't take scenery rule"
	nothingHead              // "nothing"
)

// role is the place of a noun phrase in its sentence, which settles how doubtful words are read.
type role uint8

const (
	asSubject    role = iota
	asComplement      // after "is"
	asTarget          // after a preposition or any other verb
)

// term is one item of a noun phrase.
type term struct {
	head head
	// words is the whole item, and name is its noun without any article.
	words, name lexer.Span
	// article is the word before the name, or "".
	article  string
	instance *model.Instance
	kind     *kinds.Kind
	variable *model.Variable
	// owners is the Y of "the X of Y".
	owners []*term
	every  bool
	// count is the number of duplicates, or 0 if no number was given.
	count int
	// called is set when the name follows "called", and so is not short for another.
	called bool
	// varies is set if what is called is a variable of the kind.
	varies bool
	// calling is the pattern for the names that an assembly makes.
	calling lexer.Span

	qualities []quality
	links     []link
	// settings are the property names and values after "with".
	settings []lexer.Span
	// hadSettings stays set once the settings have been applied.
	hadSettings bool
	// made is the instances created for a kindHead.
	made []*model.Instance
}

// quality is an adjective, perhaps after "not".
type quality struct {
	adjective *model.Adjective
	negated   bool
}

// link is a relationship with one side missing, such as "in the Lab".
type link struct {
	sense   readings.Sense
	targets []*term
	// words is the targets as they were written.
	words lexer.Span
	// located is set, with where, for "here", "nowhere" and "everywhere".
	located bool
	where   model.Whereabouts
	// exact is set within a description, where a map connection implies no way back.
	exact bool
}

func (t *term) isQualified() bool {
	return len(t.qualities)+len(t.links)+len(t.settings) > 0
}

func (t *term) isBareKind() bool {
	return t.head == kindHead && !t.every && t.count == 0 && !t.isQualified()
}

func (t *term) isLinkOnly() bool {
	return t.head == noHead && len(t.qualities) == 0 && len(t.links) > 0
}

func (t *term) isQualityOnly() bool {
	return t.head == noHead && len(t.qualities) > 0 && len(t.links) == 0
}

// absorb adds to t whatever qualifies another term.
func (t *term) absorb(other *term) {
	t.qualities = append(t.qualities, other.qualities...)
	t.links = append(t.links, other.links...)
	t.settings = append(t.settings, other.settings...)
}

// terms diagrams a noun phrase. The result is never empty.
//
// nouns: preposition nouns | nouns "called" name | nouns ("with" | "having") settings
// | noun (("," | "and") nouns)? | "kind of" nouns
func (a *assertion) terms(span lexer.Span, place role) []*term {
	if use, ok := a.prepositionAt(span, place); ok {
		return a.linkTerms(use.Sense, span.From(use.Words.End))
	}
	called, with, and := a.findDividers(span)
	if called == lexer.NotFound && with == lexer.NotFound && and == lexer.NotFound {
		return a.spare.lists.Append(nil, a.noun(span, place))
	}
	if name := a.Text.StripArticle(span); a.isOneName(name) || a.Lexicon.Kind(name, nil) != nil {
		return a.spare.lists.Append(nil, a.noun(span, place))
	}
	if called != lexer.NotFound {
		return a.calledTerms(span.Before(called), span.After(called))
	}
	if owned := a.propertyOf(span); owned != nil && place == asSubject &&
		a.Text.Find(span.After(owned.name.End), "of") == lexer.NotFound {
		return []*term{owned}
	}
	if with != lexer.NotFound {
		list := a.terms(span.Before(with), place)
		last := list[len(list)-1]
		last.settings = append(last.settings, a.Text.Split(span.After(with), lexer.Commas|lexer.And)...)
		last.hadSettings = true
		a.noteSettings(last.settings)
		return list
	}
	return a.listedTerms(span, place)
}

// listedTerms reads a plain list. A preposition or a known name takes in all the items that are left.
func (a *assertion) listedTerms(span lexer.Span, place role) []*term {
	var list []*term
	for _, item := range a.Text.Split(span, lexer.Commas|lexer.And) {
		rest := span.From(item.Start)
		// Even a participle begins a relationship here: "wearing a hat and carrying a cane".
		if use, related := a.prepositionAt(rest, asComplement); related && (len(list) > 0 || place == asComplement) {
			return append(list, a.linkTerms(use.Sense, rest.From(use.Words.End))...)
		}
		if a.isOneName(a.Text.StripArticle(rest)) {
			return appendTerm(list, a.noun(rest, place))
		}
		list = appendTerm(list, a.noun(item, place))
	}
	return list
}

// isOneName reports whether words that could be divided are better taken whole. "Salt and pepper" is not, if there are
// things called "salt" and "pepper" too.
func (a *assertion) isOneName(name lexer.Span) bool {
	if len(a.Lexicon.Entities(name)) == 0 {
		return false
	}
	whole, items := a.objectCalled(name), a.Text.Split(name, lexer.Commas|lexer.And)
	return whole == nil || len(items) == 1 || slices.ContainsFunc(items, func(item lexer.Span) bool {
		part := a.objectNamed(a.Text.StripArticle(item))
		return part == nil || part == whole
	})
}

// appendTerm adds to a list, mending "a closed, lockable container".
func appendTerm(list []*term, next *term) []*term {
	for next.head == kindHead && next.article == "" && len(list) > 0 && list[len(list)-1].isQualityOnly() {
		next.qualities = append(list[len(list)-1].qualities, next.qualities...)
		list = list[:len(list)-1]
	}
	return append(list, next)
}

// findDividers finds the first of each sort of word at which a noun phrase divides.
func (a *assertion) findDividers(span lexer.Span) (called, with, and int32) {
	called, with, and = lexer.NotFound, lexer.NotFound, lexer.NotFound
	for index := range a.Text.Outside(span) {
		if index == span.Start || index == span.Last() {
			continue
		}
		var divider *int32
		switch a.Text.Folded(index) {
		case "called":
			divider = &called
		case "with", "having":
			if _, inPreposition := a.prepositionAt(span.From(index-1), asComplement); inPreposition {
				continue
			}
			divider = &with
		case "and", ",":
			divider = &and
		default:
			continue
		}
		if *divider == lexer.NotFound && (!a.Text.UnexpectedlyUpper(index) || a.dividesDespiteCapital(span, index)) {
			*divider = index
		}
	}
	return called, with, and
}

// dividesDespiteCapital tells "a room Called the Den" from the name "A Fish Called Wanda", and likewise for "With".
func (a *assertion) dividesDespiteCapital(span lexer.Span, index int32) bool {
	switch a.Text.Folded(index) {
	case "called":
		return a.description(span.Before(index), asComplement) != nil
	case "with", "having":
		property, value := a.cutProperty(span.After(index))
		return property != nil && !property.EitherOr && !value.Empty()
	}
	return false
}

// prepositionAt finds the preposition that a phrase starts with, if a noun follows it.
func (a *assertion) prepositionAt(span lexer.Span, place role) (readings.VerbUse, bool) {
	if span.Len() < 2 || !a.Lexicon.MayBePreposition(span) || a.Text.UnexpectedlyUpper(span.Start) && !a.ignoreCapitals {
		return readings.VerbUse{}, false
	}
	if place != asComplement && strings.HasSuffix(a.Text.Folded(span.Start), "ing") ||
		place == asTarget && a.objectCalled(span) != nil {
		return readings.VerbUse{}, false
	}
	var room [4]readings.VerbUse
	for _, use := range a.Lexicon.PrepositionsAt(room[:0], readings.VerbUse{}, span) {
		if use.Words.End == span.End || a.Text.IsAny(use.Words.End, ",", "and") {
			continue
		}
		if (place == asComplement || !a.isDeclaredLater(use)) && (a.aboutObject || !a.startsWithAdjective(span, use.Words.End)) {
			a.notePreposition(use)
			return use, true
		}
	}
	return readings.VerbUse{}, false
}

// startsWithAdjective reports whether the first item of a list is an adjective,
// such as "on fire", that runs on beyond a preposition's end.
func (a *assertion) startsWithAdjective(span lexer.Span, beyond int32) bool {
	for end, entities := range a.Lexicon.Prefixes(span) {
		_, isAdjective := readings.First[*model.Adjective](entities)
		if isAdjective && end > beyond && (end == span.End || a.Text.IsAny(end, ",", "and")) {
			return true
		}
	}
	return false
}

// isDeclaredLater keeps a preposition from breaking up the names that come before its declaration.
func (a *assertion) isDeclaredLater(use readings.VerbUse) bool {
	if use.Verb != nil {
		return !a.follows(use.Verb)
	}
	return use.Sense.Relation != nil && !a.follows(use.Sense.Relation)
}

// linkTerms reads what follows a preposition. Items that cannot be its
// targets, as in "east of the Lab and west of the Yard", become terms of their own.
func (a *assertion) linkTerms(sense readings.Sense, span lexer.Span) []*term {
	first := link{sense: sense, words: span}
	var others []*term
	if relation := sense.Relation; relation != nil && relation.Builtin == model.Mapping && relation.Direction == nil {
		a.Text.Lenient(leniencies.UsedBeforeDeclared, a.sentence.Span)
	}
	if sense.Property != nil && !sense.Reversed {
		return []*term{{words: span, links: []link{first}}}
	}
	for index, item := range a.terms(span, asTarget) {
		if index > 0 && item.head == noHead {
			others = append(others, item)
		} else {
			first.targets = a.spare.lists.Append(first.targets, item)
		}
	}
	linked := a.spare.newTerm()
	linked.words, linked.links = span, []link{first}
	return append(a.spare.lists.Append(nil, linked), others...)
}

// calledTerms reads "description called name".
func (a *assertion) calledTerms(description, name lexer.Span) []*term {
	list := a.terms(description, asComplement)
	named := list[len(list)-1]
	for named.isLinkOnly() && len(named.links[0].targets) > 0 {
		targets := named.links[0].targets
		named = targets[len(targets)-1]
	}
	named.varies = named.head == varyingHead
	switch {
	case named.head != kindHead && (named.head != noHead || len(named.qualities) == 0) && !named.varies:
		a.fail(problems.CalledWithoutKind,
			"'Called' must follow a kind, as in 'a container called the box', but '%v' is not one.", named.words)
	case named.count > 1:
		a.fail(problems.MultipleCalled,
			"'%v' would give one name to several things. Create each in a sentence of its own.", a.sentence.Span)
	}
	if named.head == kindHead && named.hadSettings && len(named.qualities)+len(named.links) == 0 && named.kind.IsObject() &&
		named.kind != a.Story.Known.Thing {
		a.Text.Warn(problems.PartlyIgnored, named.words, "As in Inform 10.1.2, the kind is lost when 'with' comes between it "+
			"and 'called'. Give '%v' its properties in a sentence of their own.", name)
		named.kind = nil
	}
	named.head = newName
	named.called = true
	named.count = 0
	named.calling = name
	named.article, named.name = a.cutArticle(name)
	return list
}

func (a *assertion) cutArticle(span lexer.Span) (article string, name lexer.Span) {
	if span.Len() > 1 && a.Text.Has(span.Start, lexer.Article) && !a.Text.UnexpectedlyUpper(span.Start) {
		return a.Text.Folded(span.Start), span.Drop(1)
	}
	return "", span
}

// bareName gives a new variable its name, which unlike an object's does not keep a second article.
func (a *assertion) bareName(one *term) lexer.Span {
	if one.article == "" {
		return one.name
	}
	return a.Text.StripArticle(one.name)
}
