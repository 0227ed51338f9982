package world

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/world/spatial"
)

// coupleLists asserts that each subject is each of the objects.
func (a *assertion) coupleLists(subjects, objects []*term) {
	objects = a.extendTargets(objects)
	a.implyMapOrigin(subjects, objects)
	if a.failed {
		return
	}
	if one := subjects[0]; a.certainty == certain && !a.denied && one.isBareKind() && objects[0].isLinkOnly() &&
		objects[0].links[0].sense.Relation != nil && findEvery(objects) == nil {
		// "A guard always carries a pike".
		one.every = true
	}
	general := findEvery(subjects) != nil || findEvery(objects) != nil
	if general {
		keepCallings(subjects)
		keepCallings(objects)
	}
	if a.Story.Allows(features.ImpliedEitherOr) && a.certainty == likely && len(subjects) == 1 && subjects[0].isBareKind() {
		a.implyEitherOr(subjects[0], objects)
	}
	a.noteLooseTerms(subjects, objects)
	a.createSubjects(subjects, objects)
	for _, object := range objects {
		a.createNames(object, a.kindImpliedBy(subjects))
	}
	for _, one := range subjects {
		for _, other := range objects {
			if a.failed {
				return
			}
			if general && (one.isLinkOnly() || len(other.links) > 0) {
				a.generalise(one, other)
			} else {
				a.couple(one, other)
			}
		}
	}
	if !a.failed {
		a.discuss(subjects, objects)
	}
}

// extendTargets reads "a backdrop in the Lab and the Yard" as having one relationship with two targets.
func (a *assertion) extendTargets(objects []*term) []*term {
	kept := objects[:1]
	for _, object := range objects[1:] {
		last := kept[len(kept)-1]
		if object.head == instanceHead && last.head != instanceHead && len(last.links) > 0 &&
			len(last.links[0].targets) > 0 && !last.called {
			last.links[0].targets = append(last.links[0].targets, object)
			if last.head != noHead {
				a.Text.Lenient(leniencies.SeveralRelationships, last.words.Union(object.words))
			}
		} else {
			kept = append(kept, object)
		}
	}
	return kept
}

// createSubjects makes whatever the subjects name for the first time, as the objects require.
func (a *assertion) createSubjects(subjects, objects []*term) {
	for _, one := range subjects {
		switch first := objects[0]; {
		case a.failed:
		case first.head == subkindHead && one.called && first.kind.IsObject():
			// "A thing called the box is a kind of container" makes one container.
			first.head = kindHead
			a.createNames(one, first.kind)
		case first.head == subkindHead && one.head != noHead:
			a.declareKind(one, first)
		case !one.isLinkOnly() && one.variable == nil && first.head == newName && !first.called &&
			!a.unknownTarget(first.words).Empty():
			a.fail(problems.ChalkCheese, "A description can only mention what exists already, and '%v' does not yet. Create "+
				"it first, or write two sentences.",
				a.unknownTarget(first.words))
		case (one.head == newName && !one.called || one.head == instanceHead && one.variable == nil) &&
			first.head == newName && !first.called:
			a.reportUnknownComplement(one, first)
		case one.head == newName && !one.called && first.head == valueHead && a.propertyHolding(first) == nil:
			a.reportUnknownHolder(one, first)
		default:
			kind := a.kindImpliedBy(objects)
			a.reconsiderName(one, kind)
			a.createNames(one, kind)
		}
	}
}

// kindImpliedBy gives the kind that one side of a sentence requires of a new name on the other, if any.
func (a *assertion) kindImpliedBy(terms []*term) *kinds.Kind {
	for _, other := range terms {
		if other.head == kindHead {
			return other.kind
		}
		if other.isLinkOnly() {
			if own, _ := linkKinds(other.links[0]); own != nil && !own.IsObject() && own.IsDefinite() {
				return own
			}
		}
	}
	return nil
}

// reconsiderName lets a new value take words that would otherwise be an adjective or part of an object's name.
func (a *assertion) reconsiderName(one *term, kind *kinds.Kind) {
	if kind == nil || kind.IsObject() || !a.takesNamedValues(kind) || a.namesInstanceOrVariable(one.name) || one.name.Empty() {
		return
	}
	shortened := one.head == instanceHead && a.Lexicon.Object(one.name, a.sentence) == one.instance
	if shortened {
		a.Text.Lenient(leniencies.ShortNameReused, one.name)
	}
	if shortened || one.isQualityOnly() {
		*one = term{head: newName, words: one.words, name: one.name, article: one.article}
	}
}

// reconsiderNameAsDescription is for a subject that is given adjectives. "The safe is lit" is about whatever is safe, if
// things can be, even where there is a "wall safe"; and "The coins are lit" is about the kind, if there is one.
func (a *assertion) reconsiderNameAsDescription(one *term) {
	if !isObject(one) || one.called || one.variable != nil {
		return
	}
	described := a.description(one.words, asComplement)
	if described != nil && (described.isBareKind() || described.isQualityOnly() && a.objectCalled(one.name) == nil &&
		eitherOrOf(described.qualities[0].adjective) != nil) {
		a.Text.Warn(problems.StrayName, one.words, "'%v' describes many things, so this sentence is about them all, and not "+
			"only about '%s'. Give that a name of its own, and write it in full.", one.name, one.instance.Name)
		*one = *described
	}
}

// couple asserts that one term is another.
func (a *assertion) couple(one, other *term) {
	switch {
	case one.isLinkOnly() && other.isLinkOnly():
		a.coupleLinks(one, other)
	case one.isLinkOnly() && one.links[0].located && one.links[0].where == model.Nowhere:
		a.fail(problems.NowhereDescribed, "'Nowhere' is the lack of a place, so it cannot be described.")
	case one.isLinkOnly() && a.denied && other.head == kindHead:
		a.fail(problems.NegativeCreation, "'%v' says what does not exist. Say only what does.", a.sentence.Span)
	case one.isLinkOnly() && other.isBareKind() && other.kind == a.Story.Known.Region:
		a.fail(problems.RegionRelated, "A region has no one place, so it cannot be '%v'. If that is its name, introduce it "+
			"with 'called'.", a.sentence.Span.Before(one.words.End))
	case one.isLinkOnly():
		a.place(other, one)
	case other.head == valueHead && (one.head == instanceHead || one.isBareKind()) && a.propertyHolding(other) != nil:
		about, property := one.discussed(), a.propertyHolding(other)
		a.later(Asserting, func() { a.setProperty(about, property, other.words) })
	case one.head == instanceHead:
		a.qualify(subject{instance: one.instance}, one)
		a.coupleInstance(one, other)
	case one.head == kindHead && other.isLinkOnly():
		a.coupleKindWithLink(one, other)
	case one.head == kindHead || one.isQualityOnly():
		a.coupleKind(one, other)
	case other.isLinkOnly():
		a.place(one, other)
	default:
		a.reportEquation(one, other)
	}
}

// implyEitherOr lets "A gem is usually shiny" make the property, as it used to.
func (a *assertion) implyEitherOr(owner *term, complements []*term) {
	for index, complement := range complements {
		if complement.head == newName && complement.words.Len() == 1 {
			a.declareEitherOr(owner.discussed(), []lexer.Span{complement.words})
			complements[index] = a.terms(complement.words, asComplement)[0]
		}
	}
}

// propertyHolding finds the property named after a value's kind, which "The screen is 16:9" sets. It may be nil.
func (a *assertion) propertyHolding(value *term) *model.Property {
	constant := a.Checker.TryConstant(a.scope(), value.words, nil)
	if constant == nil {
		return nil
	}
	return a.Story.Facts(constant.Kind()).Property
}

func (a *assertion) coupleInstance(one, other *term) {
	about := subject{instance: one.instance}
	switch {
	case other.head == noHead:
		a.checkSpecific(one, other)
		a.describe(about, other)
	case other.head == kindHead && other.every:
		a.fail(problems.BadEvery2, "One thing cannot be '%v'.", other.words)
	case other.head == kindHead && a.denied:
		a.fail(problems.CantAssertNonKind, "'%v' says what kind something is not, which leaves its kind open.", a.sentence.Span)
	case other.head == kindHead:
		a.setKind(one.instance, other.kind)
		a.describe(about, other)
	case other.head == instanceHead && one.variable != nil:
		a.qualify(subject{instance: other.instance}, other)
		a.setPlayer(other.instance)
	case other.head == instanceHead && other.variable != nil:
		a.setPlayer(one.instance)
	case other.head == instanceHead && other.instance == one.instance:
		a.fail(problems.ProperIsItself,
			"'%v' says that something is itself. Perhaps one name is being read as a short form of the other.", a.sentence.Span)
	default:
		a.reportEquation(one, other)
	}
}

// checkSpecific rejects "usually" where there is only one thing that it could be about.
func (a *assertion) checkSpecific(one, other *term) {
	if a.certainty == likely && len(other.qualities) > 0 && !a.sentence.InLibrary() && one.variable == nil {
		a.fail(problems.VagueAboutSpecific,
			"'%v' is one particular thing, so say what it is rather than what it usually is.", one.words)
	}
}

func (a *assertion) coupleKind(one, other *term) {
	switch {
	case other.head == subkindHead:
		a.describe(subject{kind: one.kind}, other)
	case one.count > 0 && other.isQualityOnly():
		a.fail(problems.MultiplyVague, "'%v' does not say which ones it means.", one.words)
	case other.isQualityOnly() && (len(one.qualities) > 0 || len(one.links) > 0):
		a.addImplication(one, other)
	case one.head == kindHead && other.head == noHead && len(other.links) == 0:
		a.qualify(subject{kind: one.kind}, one)
		a.describe(subject{kind: one.kind}, other)
	case one.head == kindHead && other.head == noHead:
		a.coupleKindWithLink(one, other)
	default:
		a.reportEquation(one, other)
	}
}

// coupleKindWithLink reads "Two coins are in the box", or "A coin usually weighs 5g".
func (a *assertion) coupleKindWithLink(one, other *term) {
	first := other.links[0]
	switch {
	case first.sense.Property != nil && !first.sense.Reversed && one.count == 0:
		a.describe(subject{kind: one.kind}, other)
	case !one.kind.IsObject() && first.located && first.where == model.Nowhere:
		a.fail(problems.KindNowhere, "Only a thing can be nowhere, and '%v' is a kind of value.", one.words)
	case one.isBareKind() && first.located && first.where == model.Everywhere:
		a.fail(problems.KindOfBackdropEverywhere, "One backdrop can be everywhere, but '%v' is a whole kind.", one.words)
	case !one.kind.IsObject():
		a.fail(problems.KOVRelated, "'%v' is a kind of value, and does not say which value it means.", one.words)
	case a.Story.Allows(features.IndefiniteMakesOne) && a.certainty == unstated && spatial.CanAssert(builtinOf(first)):
		// "A chair is in the Hall" used to make one.
		a.place(one, other)
	case one.count > 0 || one.isQualified() || first.located || len(one.made) > 0:
		a.place(one, other)
	case len(first.targets) > 0 && first.targets[0].instance != nil && !first.targets[0].instance.Kind.IsObject():
		a.fail(problems.KindRelatedToValue,
			"'%v' is about a kind. To relate each thing of that kind, start with 'every'.", a.sentence.Span)
	default:
		a.fail(problems.KindRelated,
			"'%v' is a kind, so '%v' could be about one such thing or all of them. Write 'one', 'every', or '%v called ...'.",
			one.words, a.sentence.Span, one.words)
	}
}

func builtinOf(relationship link) model.Builtin {
	if relation := relationship.sense.Relation; relation != nil {
		return relation.Builtin
	}
	return model.NotBuiltin
}

// place gives a term the relationships of another, creating nameless things for it if need be.
func (a *assertion) place(one, links *term) {
	switch {
	case one.head == propertyHead:
		a.fail(problems.XofYRelated, "'%v' is a property, so it cannot be given a place or a relationship.", one.words)
	case one.head == subkindHead || one.head == varyingHead:
		a.fail(problems.BadRelation, "'%v' is not something that can be given a place or a relationship.", one.words)
	case one.head == noHead && !one.isLinkOnly():
		a.fail(problems.IntangibleRelated,
			"'%v' is only an adjective, so '%v' does not say what it is about.", one.words, a.sentence.Span)
	case one.head == kindHead && one.kind.IsObject() || one.head == instanceHead:
		for _, instance := range a.realise(one, links.links[0].sense.Relation) {
			a.describe(subject{instance: instance}, links)
		}
	default:
		for _, relationship := range links.links {
			a.relate(one, relationship)
		}
	}
}

// qualify applies what qualifies a term to the subject that the term itself names, once.
func (a *assertion) qualify(about subject, own *term) {
	if own.isQualified() {
		plain := *a
		plain.denied = false
		plain.describe(about, own)
		a.failed = plain.failed
		own.qualities, own.links, own.settings = nil, nil, nil
	}
}

// describe applies the adjectives, relationships and settings of a term to a subject.
func (a *assertion) describe(about subject, description *term) {
	for _, given := range description.qualities {
		a.assertQuality(about, given)
	}
	for _, setting := range description.settings {
		a.assertSetting(about, setting)
	}
	for _, relationship := range description.links {
		switch {
		case relationship.sense.Property != nil && !relationship.sense.Reversed:
			a.assertVerbProperty(about, relationship)
		case about.instance != nil:
			a.relate(&term{head: instanceHead, instance: about.instance, words: description.words}, relationship)
		default:
			a.generalise(&term{head: kindHead, kind: about.kind, every: true}, &term{links: []link{relationship}})
		}
	}
}

// reportEquation explains why two terms cannot be the same.
func (a *assertion) reportEquation(one, other *term) {
	sentence := a.sentence.Span
	switch {
	case one.head == subkindHead:
		a.fail(problems.KindOfIs, "'%v' is the wrong way round: the new name comes first, as in 'A portal is a "+
			"kind of door'.", sentence)
	case one.every && other.every:
		a.fail(problems.EveryEquated, "'%v' has 'every' on both sides.", sentence)
	case one.every:
		a.fail(problems.BadEvery, "'%v' can be given properties, parts or possessions, but cannot be '%v'.", one.words, other.words)
	case one.isQualityOnly() && other.head == valueHead:
		a.fail(problems.AdjectiveIsValue, "'%v' is an adjective, so it cannot be a value.", one.words)
	case one.isQualityOnly():
		a.fail(problems.AdjectiveIsObject, "'%v' is already an adjective, so it cannot be the name of something. Give that another name.", one.words)
	case other.head == propertyHead && one.head == kindHead:
		a.fail(problems.DescriptionIsOther, "'%v' is a kind, so it cannot be the property '%v'.", one.words, other.words)
	case other.head == propertyHead && len(other.owners) > 0:
		a.fail(problems.BadXofY, "'%v' is the wrong way round: the property comes first, and then its value.", sentence)
	case other.head == propertyHead:
		a.fail(problems.ObjectIsProperty, "'%v' is a property, so '%v' cannot be it.", other.words, one.words)
	case one.head == kindHead && other.head == kindHead && len(one.settings) > 0:
		a.fail(problems.WithIsWith, "'%v' says that one description is another.", sentence)
	case one.head == kindHead && other.head == kindHead && one.kind == other.kind:
		a.fail(problems.SameKindEquated,
			"'%v' already describes something of that kind. If it is a name, introduce it with 'called'.", one.words)
	case one.head == kindHead && other.head == kindHead:
		a.fail(problems.DescriptionsEquated,
			"'%v' says that one description is another. If '%v' is a name, introduce it with 'called'.", sentence, one.words)
	case one.head == kindHead && other.head == valueHead:
		a.fail(problems.CommonIsProper, "'%v' is a kind, so it cannot be the value '%v'.", one.words, other.words)
	case one.head == kindHead:
		a.fail(problems.IdentityUnclear, "'%v' seems to be the wrong way round: the name comes first, and then its kind.", sentence)
	case one.head == valueHead:
		a.reportValueEquation(one, other)
	case isObject(one) && other.head == instanceHead && !isObject(other):
		a.fail(problems.ChalkCheese, "'%v' is a value of the kind '%v', and '%v' has no property to hold it. First write a sentence "+
			"such as 'A thing has a %[2]v'.", other.words, other.instance.Kind, one.words)
	case other.head == valueHead:
		a.fail(problems.ObjectIsValue, "'%v' is not a variable, so it cannot be the value '%v'.", one.words, other.words)
	default:
		a.fail(problems.ChalkCheese,
			"'%v' seems to say that two different things are the same: '%v' and '%v'.", sentence, one.words, other.words)
	}
}

func (a *assertion) reportValueEquation(one, other *term) {
	value := a.Checker.TryConstant(a.scope(), one.words, nil)
	second := a.Checker.TryConstant(a.scope(), other.words, nil)
	switch {
	case value != nil && other.head == kindHead && value.Kind() == other.kind:
		a.fail(problems.Sarcasm1, "'%v' is already that, so there is no need to say so.", one.words)
	case value != nil && other.head == kindHead && value.Kind() == a.Kinds.Text:
		a.fail(problems.Sarcasm3, "%v is a text, so it cannot be '%v'.", one.words, other.words)
	case other.head == kindHead:
		a.fail(problems.Sarcasm2, "'%v' is already a value of another kind, so it cannot be '%v'.", one.words, other.words)
	case value != nil && second != nil && value.Kind() == second.Kind():
		a.fail(problems.SimilarValuesEquated, "'%v' is a fixed value, so it cannot be made '%v'.", one.words, other.words)
	default:
		a.fail(problems.DissimilarValuesEquated, "'%v' is a fixed value, so it cannot be made '%v'.", one.words, other.words)
	}
}
