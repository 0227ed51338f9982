package world

import (
	"slices"
	"strconv"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// alternatives: nouns ("can be" "either"? | "is either") name (("," | "or") name)* ("(" "this is" name "property" ")")?
func (a *assertion) readAlternatives(found clause) {
	list, _ := a.Text.CutPrefix(found.object, "either")
	var conditionName lexer.Span
	before, remark, bracketed := a.Text.CutBracketed(list)
	if bracketed {
		list = before
		conditionName, _ = a.Text.CutPrefix(remark, "this is")
		if conditionName.Len() > 1 && a.Text.IsAny(conditionName.Start, "its", "his", "her", "their", "the", "a", "an") {
			conditionName = conditionName.Drop(1)
		}
	}
	conditionName, isProperty := a.Text.CutSuffix(conditionName, "property")
	written := a.Text.Split(list, lexer.Commas|lexer.Or)
	options := slices.Clone(written)
	for index, option := range options {
		options[index] = a.Text.StripArticle(option)
		a.checkOption(options[index], len(options) > 2)
		if options[index] != option && !a.Text.Is(option.Start, "the") && len(options) < 3 && a.propertyNamed(options[index]) != nil {
			a.Text.LenientFor(leniencies.StrayArticle, option.Take(1), "")
		}
	}
	switch {
	case len(options) == 0:
		a.fail(problems.MiscellaneousEOProblem, "'%v' does not say what the alternatives are.", a.sentence.Span)
	case len(options) > 2 && found.sort == canBe && a.Text.Is(found.object.Start, "either") && !bracketed:
		a.fail(problems.EitherOnThree, "'Either' offers a choice of two. For more, leave it out: 'can be A, B or C'.")
	case bracketed && len(options) < 3 && (!isProperty || len(options) == 1):
		a.fail(problems.ThisIsEitherOr, "An either/or property goes by its own words, so it cannot be given another name in brackets.")
	}
	if a.failed {
		return
	}
	if a.isPronoun(found.subject) && found.sort == canBe {
		a.Text.Lenient(leniencies.PronounCanBe, found.subject)
	}
	if a.Text.IsAny(found.subject.Start, "a", "an", "some") && a.Text.Is(found.subject.Start+1, "the") &&
		a.Lexicon.BaseKind(found.subject.Drop(2)) != nil {
		a.Text.LenientFor(leniencies.StrayArticle, found.subject.Drop(1).Take(1), "")
	}
	// Unlike "has", this leaves the topic as it was.
	owners, _ := a.owners(found.subject, true)
	for _, owner := range owners {
		if len(options) > 2 || bracketed {
			a.declareCondition(owner, written, conditionName)
		} else {
			a.declareEitherOr(owner, options)
		}
	}
}

func (a *assertion) checkOption(option lexer.Span, several bool) {
	switch {
	case a.Lexicon.Kind(option, nil) != nil && several:
		a.fail(problems.PropertyAlreadyKnown, "'%v' is already a kind, so it cannot be one of the alternatives.", option)
	case a.Lexicon.Kind(option, nil) != nil:
		a.fail(problems.KindAdjectiveClash, "'%v' is already a kind, so it cannot be an adjective too.", option)
	case a.valueProperty(option) != nil:
		a.fail(problems.MiscellaneousEOProblem,
			"'%v' is already a property that holds a value, so it cannot be an adjective too.", option)
	case option.Len() > 1 && a.Text.SpanFlags(option)&lexer.QuotedText != 0:
		a.fail(problems.PropertyNameUnsuitable, "An adjective cannot hold quoted text, as '%v' does. Perhaps a full stop is missing.", option)
	case option.Len() == 1 && a.Text.Has(option.Start, lexer.QuotedText|lexer.Number):
		a.fail(problems.MiscellaneousEOProblem, "'%v' is already a value, so it cannot be an adjective too.", option)
	default:
		a.noteShortName(option)
		a.checkSpelling(option)
	}
}

func (a *assertion) declareEitherOr(owner subject, options []lexer.Span) {
	first := a.propertyNamed(options[0])
	if len(options) == 2 && (first == nil || first.Negation == nil) {
		if rest, negated := a.Text.CutPrefix(options[1], "not"); negated && a.Text.Equal(rest, options[0]) {
			options = options[:1]
		}
	}
	if len(options) == 1 {
		if first == nil {
			first = a.newEitherOr(options[0])
		}
		if first.Negated && !a.permits(owner, first) && !first.Sentence.InLibrary() {
			a.conflict(problems.EODefaultReversed, first.Sentence,
				"'%s' is what everything is unless it is '%s', so it cannot also be "+
					"something that is off to begin with. Write 'can be %[2]s or %[1]s'.", first.Name, first.Negation.Name)
			return
		}
		a.permit(first, owner)
		return
	}
	if rest, negated := a.Text.CutPrefix(options[1], "not"); negated && a.Text.Equal(rest, options[0]) &&
		(first == nil || first.Negation == nil) {
		a.declareEitherOr(owner, options[:1])
		return
	}
	if rest, _ := a.Text.CutPrefix(options[1], "not"); a.Text.Equal(rest, options[0]) {
		a.fail(problems.MiscellaneousEOProblem,
			"There is no need for '%v': whatever can be '%v' can also not be.", options[1], options[0])
		return
	}
	second := a.propertyNamed(options[1])
	for _, pair := range [...][2]*model.Property{{first, second}, {second, first}} {
		if one := pair[0]; one != nil && one.Negation != nil && one.Negation != pair[1] {
			a.conflict(problems.BrokenNegationPair, one.Sentence,
				"The opposite of '%s' is already '%s', and it cannot have another.", one.Name, one.Negation.Name)
			return
		}
	}
	switch {
	case first == nil && second == nil:
		first = a.newEitherOr(options[0])
		a.pair(first, a.newEitherOr(options[1]))
	case first == nil:
		first = a.newEitherOr(options[0])
		a.pair(second, first)
	case second == nil:
		a.pair(first, a.newEitherOr(options[1]))
	case first.Negation == nil:
		a.pair(first, second)
	}
	a.permit(first, owner)
}

func (a *assertion) newEitherOr(name lexer.Span) *model.Property {
	property := a.addProperty(name, a.Kinds.TruthState, a.sentence)
	property.EitherOr = true
	return property
}

// pair makes one either/or property the antonym of another, which is the one stored.
func (w *World) pair(stored, antonym *model.Property) {
	owners, ownerKinds := antonym.Owners, antonym.OwnerKinds
	for _, domain := range w.domains[stored] {
		w.addMeaning(antonym.Words, antonym.Sentence, model.Meaning{Sort: model.ByEitherOr, Property: antonym, Domain: domain})
	}
	stored.Negation, antonym.Negation = antonym, stored
	antonym.Negated = true
	antonym.Owners, antonym.OwnerKinds = stored.Owners, stored.OwnerKinds
	isAntonym := func(property *model.Property) bool { return property == antonym }
	for _, instance := range owners {
		instance.Provides = slices.DeleteFunc(instance.Provides, isAntonym)
		w.permit(stored, subject{instance: instance})
	}
	for _, kind := range ownerKinds {
		facts := w.Story.Facts(kind)
		facts.Provides = slices.DeleteFunc(facts.Provides, isAntonym)
		w.permit(stored, subject{kind: kind})
	}
}

// declareCondition makes a kind of value and a property out of three or more alternatives. An article
// is printed as part of an alternative, but need not be written to name it.
func (a *assertion) declareCondition(owner subject, options []lexer.Span, name lexer.Span) {
	var shared *kinds.Kind
	known := 0
	for _, option := range options {
		option = a.Text.StripArticle(option)
		if property := a.propertyNamed(option); property != nil && !a.Story.Allows(features.AlternativeOverEitherOr) {
			a.conflict(problems.EOClashesWithCondition, property.Sentence,
				"'%v' is already an either/or property, so it cannot be one of several alternatives too.", option)
			return
		}
		if value, ok := readings.First[*model.Instance](a.Lexicon.Entities(option)); ok && !value.Kind.IsObject() &&
			(shared == nil || shared == value.Kind) {
			shared = value.Kind
			known++
		}
	}
	if known > 0 && known < len(options) {
		a.conflict(problems.MixedExistingConstants, a.Story.Facts(shared).Sentence,
			"Some of these alternatives are already values of the kind '%v', and some are not.", shared)
		return
	}
	if shared == nil {
		if name.Empty() {
			name = a.conditionName(owner)
		}
		if shared = a.Lexicon.BaseKind(name); shared == nil {
			shared = a.newKind(name, a.Kinds.Value)
		}
		if !a.checkInstantiable(options[0], shared) {
			return
		}
		for _, option := range options {
			a.NewInstance(a.Text.StripArticle(option), shared, a.sentence).Name = a.Text.String(option)
		}
	}
	property := a.NewValueProperty(shared.Words, shared, a.sentence)
	property.Condition = true
	a.permit(property, owner)
}

// conditionName gives "fruit condition", then "fruit condition 2", and so on.
func (a *assertion) conditionName(owner subject) lexer.Span {
	base := owner.String() + " condition"
	for {
		spelling := base
		if a.conditions[base]++; a.conditions[base] > 1 {
			spelling += " " + strconv.Itoa(a.conditions[base])
		}
		if name := a.Text.LexString(spelling, a.sentence.Span); a.Lexicon.BaseKind(name) == nil {
			return name
		}
	}
}

// addAdjectives lets the names of a property, or of its values, describe a kind.
func (w *World) addAdjectives(property *model.Property, domain *kinds.Kind) {
	if property.EitherOr {
		for _, one := range [...]*model.Property{property, property.Negation} {
			if one != nil {
				w.addMeaning(one.Words, one.Sentence, model.Meaning{Sort: model.ByEitherOr, Property: one, Domain: domain})
			}
		}
		return
	}
	if property.Kind == nil || property.Kind.Form != kinds.Base {
		return
	}
	if facts := w.Story.Facts(property.Kind); facts.Property == property {
		for _, value := range facts.Instances {
			w.addValueAdjective(property, value, domain)
		}
	}
}

func (w *World) addValueAdjective(property *model.Property, value *model.Instance, domain *kinds.Kind) {
	w.addMeaning(value.Words, value.Sentence, model.Meaning{Sort: model.ByValue, Property: property, Value: value, Domain: domain})
}

func (w *World) addMeaning(name lexer.Span, sentence *sentences.Sentence, meaning model.Meaning) {
	adjective, known := readings.First[*model.Adjective](w.Lexicon.Entities(name))
	if !known {
		adjective = model.Add(&w.Story.Adjectives, &model.Adjective{
			Declaration: model.Declaration{Name: w.Text.String(name), Words: name, Sentence: sentence},
		})
		w.Lexicon.Declare(adjective)
	}
	for _, other := range adjective.Meanings {
		if other.Sort == meaning.Sort && other.Property == meaning.Property && other.Domain == meaning.Domain &&
			other.Only == meaning.Only {
			return
		}
	}
	meaning.Adjective, meaning.Sentence = adjective, sentence
	adjective.Meanings = append(adjective.Meanings, &meaning)
}

// narrowMeanings gives a property's adjective one meaning for each owner, where
// it must compete with other meanings of the same word.
func (w *World) narrowMeanings(adjective *model.Adjective) {
	var rivals []*model.Meaning
	for _, meaning := range adjective.Meanings {
		if meaning.Domain != nil && meaning.Domain.IsObject() {
			rivals = append(rivals, meaning)
		}
	}
	if len(rivals) < 2 {
		return
	}
	for _, meaning := range rivals {
		if meaning.Sort != model.ByEitherOr && meaning.Sort != model.ByValue {
			continue
		}
		narrow := *meaning
		for _, kind := range meaning.Property.OwnerKinds {
			narrow.Domain = kind
			w.addMeaning(adjective.Words, meaning.Sentence, narrow)
		}
		for _, instance := range meaning.Property.Owners {
			narrow.Domain, narrow.Only = instance.Kind, instance
			w.addMeaning(adjective.Words, meaning.Sentence, narrow)
		}
	}
}
