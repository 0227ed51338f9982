package world

import (
	"cmp"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// inference is what one sentence says of one property of a subject.
type inference struct {
	model.PropertyValue
	certainty certainty
	// sentence is nil for what the compiler supplies.
	sentence *sentences.Sentence
}

// knowledge is the strongest inference about each property of one subject.
type knowledge struct {
	inferences []inference
	// places indexes the first so many inferences, once there are too many to search.
	places map[*model.Property]int
	// appearance is the sentence that is only a quoted text, if the subject has one.
	appearance *sentences.Sentence
}

func (k *knowledge) find(property *model.Property) *inference {
	if k == nil {
		return nil
	}
	const mostSearched = 32
	if len(k.inferences) > mostSearched {
		return k.lookUp(property)
	}
	for index := range k.inferences {
		if k.inferences[index].Property == property {
			return &k.inferences[index]
		}
	}
	return nil
}

func (k *knowledge) lookUp(property *model.Property) *inference {
	if k.places == nil {
		k.places = map[*model.Property]int{}
	}
	for index := len(k.places); index < len(k.inferences); index++ {
		k.places[k.inferences[index].Property] = index
	}
	if index, found := k.places[property]; found {
		return &k.inferences[index]
	}
	return nil
}

func (w *World) knowledgeOf(about subject) *knowledge {
	if about.instance != nil {
		return &w.recordOf(about.instance).knowledge
	}
	known := w.kindRecords[about.kind]
	if known == nil {
		known = &knowledge{}
		w.kindRecords[about.kind] = known
	}
	return known
}

// inherited finds the inference that settles a stored property of a subject, or nil.
func (w *World) inherited(about subject, property *model.Property) *inference {
	if about.instance != nil {
		if own := w.recordOf(about.instance).find(property); own != nil {
			return own
		}
	}
	for kind := about.domain(); kind != nil; kind = kind.Parent {
		if found := w.kindRecords[kind].find(property); found != nil {
			return found
		}
	}
	return nil
}

// holds reports whether a subject has an either/or property, which may be nil.
func (w *World) holds(about subject, property *model.Property) bool {
	if property == nil {
		return false
	}
	stored, sense := property.Stored()
	found := w.inherited(about, stored)
	return (found != nil && found.Holds) == sense
}

// strength is the certainty of the sentence. With no adverb, it is sure of an
// instance and gives a kind only its default.
func (a *assertion) strength(about subject) certainty {
	switch {
	case a.certainty >= likely:
		return a.certainty
	case about.instance != nil:
		return certain
	}
	return likely
}

func (a *assertion) inferState(about subject, property *model.Property, holds bool, level certainty) {
	stored, sense := property.Stored()
	a.infer(about, inference{model.PropertyValue{Property: stored, Holds: holds == sense}, level, a.sentence})
}

func (a *assertion) inferValue(about subject, property *model.Property, value model.Expression, level certainty) {
	a.infer(about, inference{model.PropertyValue{Property: property, Value: value}, level, a.sentence})
}

// infer keeps the more certain of two inferences, or the later of two that are only likely.
func (a *assertion) infer(about subject, drawn inference) {
	about.instance = a.divert(about.instance)
	known := a.knowledgeOf(about)
	earlier := known.find(drawn.Property)
	switch {
	case earlier == nil:
		known.inferences = append(known.inferences, drawn)
	case drawn.certainty < earlier.certainty:
	case earlier.certainty < certain:
		*earlier = drawn
	case a.agree(earlier.PropertyValue, drawn.PropertyValue):
	case drawn.Property.EitherOr:
		a.conflict(problems.Contradiction, earlier.sentence, "'%v' cannot both be and not be %s.", about, drawn.Property.Name)
	default:
		a.conflict(problems.PropertyContradiction, earlier.sentence,
			"The %s of '%v' has been given two different values.", drawn.Property.Name, about)
	}
}

func (w *World) agree(one, other model.PropertyValue) bool {
	if one.Property.EitherOr {
		return one.Holds == other.Holds
	}
	return w.sameValue(one.Value, other.Value)
}

func (w *World) sameValue(one, other model.Expression) bool {
	switch first := one.(type) {
	case *model.Named:
		second, ok := other.(*model.Named)
		return ok && first.Entity == second.Entity
	case *model.Literal:
		second, ok := other.(*model.Literal)
		return ok && first.Value == second.Value && first.Real == second.Real
	}
	return w.Text.Equal(one.Span(), other.Span())
}

// assertQuality makes an adjective true of a subject, once the subject's kind is settled.
func (a *assertion) assertQuality(about subject, given quality) {
	negated := given.negated != a.denied
	a.later(Asserting, func() {
		about.instance = a.divert(about.instance)
		meaning := a.assertableMeaning(given.adjective, about)
		if !negated && a.Story.Allows(features.AlternativeOverEitherOr) {
			meaning = cmp.Or(a.alternativeMeaning(given.adjective, about), meaning)
		}
		if meaning != nil && meaning.Sort == model.ByEitherOr {
			a.inferState(about, meaning.Property, !negated, a.strength(about))
			return
		}
		switch {
		case meaning == nil:
			a.fail(problems.CantAssertAdjective, "'%s' is not something that '%v' can be declared to be: at most, it can be "+
				"tested during play.", given.adjective.Name, about)
		case negated:
			a.fail(problems.CantAssertAdjective,
				"Saying that '%v' is not %s leaves open what it is instead.", about, given.adjective.Name)
		case meaning.Sort == model.ByValue:
			a.inferValue(about, meaning.Property,
				model.NamedValue(meaning.Value, meaning.Value.Kind, meaning.Value.Words), a.strength(about))
		default:
			a.inferValue(about, meaning.Property, meaning.Threshold, a.strength(about))
		}
	})
}

// assertableMeaning finds the meaning that stands for a property, preferring one that the subject may have.
func (w *World) assertableMeaning(adjective *model.Adjective, about subject) *model.Meaning {
	var fallback *model.Meaning
	for _, meaning := range adjective.Meanings {
		measured := meaning.Sort == model.ByMeasurement && meaning.Threshold != nil && meaning.Opposite == nil && !meaning.Negated
		if meaning.Property == nil || meaning.Sort != model.ByEitherOr && meaning.Sort != model.ByValue && !measured {
			continue
		}
		if w.permits(about, meaning.Property) && (!measured || about.domain().Within(meaning.Domain)) {
			return meaning
		}
		if fallback == nil {
			fallback = meaning
		}
	}
	return fallback
}

// alternativeMeaning finds the meaning that stands for one of a subject's alternatives, which is the one that is tested in
// play if the word is also an either/or property.
func (w *World) alternativeMeaning(adjective *model.Adjective, about subject) *model.Meaning {
	for _, meaning := range adjective.Meanings {
		if meaning.Sort == model.ByValue && w.permits(about, meaning.Property) {
			return meaning
		}
	}
	return nil
}

// setting: property value
func (a *assertion) assertSetting(about subject, setting lexer.Span) {
	a.later(Asserting, func() {
		switch property, value := a.cutProperty(setting); {
		case property == nil:
			a.fail(problems.BadPropertyList,
				"'%v' should be the name of a property and then its value, but I know of no such property.", setting)
		case property.EitherOr && !value.Empty():
			a.fail(problems.WithEitherOrValue, "'%s' is an either/or property, so it cannot have the value '%v'.", property.Name, value)
		case property.EitherOr:
			a.fail(problems.HasBareAdjective,
				"'%s' is an either/or property, so it goes with 'is', not with 'has' or 'with'.", property.Name)
		case value.Empty():
			a.fail(problems.WithValuelessValue, "'%v' names a property but gives it no value.", setting)
		default:
			if a.Text.Strict() {
				a.noteBrackets(value)
			}
			a.setProperty(about, property, value)
		}
	})
}

// cutProperty divides a setting after the name of its property, which is nil if it has none.
func (w *World) cutProperty(setting lexer.Span) (property *model.Property, value lexer.Span) {
	span := w.Text.StripThe(w.Text.StripArticle(setting))
	for end, entities := range w.Lexicon.Prefixes(span) {
		if found, ok := readings.First[*model.Property](entities); ok && (property == nil || !found.EitherOr) {
			property, value = found, span.From(end)
		}
	}
	return property, value
}

// assertVerbProperty reads "The anvil weighs 30kg".
func (a *assertion) assertVerbProperty(about subject, relationship link) {
	if relationship.sense.Comparison != model.NotBuiltin {
		a.fail(problems.Unassertable, "A comparison can be tested, but '%v' is too vague for me to make it true.", a.sentence.Span)
		return
	}
	a.later(Asserting, func() { a.setProperty(about, a.meantProperty(relationship.sense.Property), relationship.words) })
}

// meantProperty replaces the stand-in that a verb has while its property is yet to be created.
func (w *World) meantProperty(property *model.Property) *model.Property {
	if created := w.valueProperty(property.Words); created != nil {
		return created
	}
	return property
}

// assertReversedProperty reads a verb whose subject is the value of its object's property.
func (a *assertion) assertReversedProperty(owner *term, property *model.Property, value *term) {
	if owner.head != instanceHead {
		a.fail(problems.PropForBadKOV, "'%v' cannot have properties.", owner.words)
		return
	}
	about := subject{instance: owner.instance}
	a.later(Asserting, func() {
		if property = a.meantProperty(property); value.instance == nil {
			a.setProperty(about, property, value.words)
		} else {
			a.inferValue(about, property, model.NamedValue(value.instance, value.instance.Kind, value.words), certain)
		}
	})
}

// setProperty evaluates the words of a value and infers it.
func (a *assertion) setProperty(about subject, property *model.Property, words lexer.Span) {
	switch {
	case a.failed:
		return
	case a.denied:
		a.fail(problems.PropWithNegativeCertainty, "Saying what the %s is not leaves open what it is.", property.Name)
		return
	case property.Kind == nil || !property.Kind.IsDefinite():
		a.fail(problems.UnknownPropertyType, "No sentence says what kind of value the property '%s' holds.", property.Name)
		return
	}
	value := a.constant(words, property.Kind)
	if value == nil && property.Kind.IsObject() && a.Story.Allows(features.AnyObjectAsValue) {
		value = a.constant(words, a.Kinds.Object)
	}
	if value == nil {
		a.explainPropertyValue(property, words)
		return
	}
	a.inferValue(about, property, value, a.strength(about))
}

// constant evaluates words that must always fit a kind, or quietly returns nil.
func (a *assertion) constant(words lexer.Span, kind *kinds.Kind) model.Expression {
	if object := a.meant[words]; object != nil && object.Kind.Within(kind) {
		return model.NamedValue(object, object.Kind, words)
	}
	if kind.IsObject() && a.Text.Says(words, "nowhere") {
		words = a.Text.LexString("nothing", words)
	}
	scope := a.scope()
	value := a.Checker.TryConstant(scope, words, kind)
	if bare := a.Text.StripArticle(words); value == nil && bare != words {
		value = a.Checker.TryConstant(scope, bare, kind)
	}
	if value == nil && a.player != nil && a.Text.Says(a.Text.StripThe(words), "player") && a.player.Kind.Within(kind) {
		return model.NamedValue(a.player, a.player.Kind, words)
	}
	if value == nil {
		return nil
	}
	if instance, named := model.EntityOf[*model.Instance](value); named && kind.IsObject() && !instance.Kind.Within(kind) {
		return nil
	}
	a.Checker.Accept(scope, value)
	return value
}

func (a *assertion) explainPropertyValue(property *model.Property, words lexer.Span) {
	scope := a.scope()
	constant := a.Checker.TryConstant(scope, words, nil)
	described := a.description(words, asComplement)
	switch {
	case a.Text.HasPrefix(words, "not") && a.Text.Find(a.sentence.Span.Before(words.Start), "of") == lexer.NotFound:
		a.fail(problems.NonValue2, "Saying what the %s is not leaves open what it is.", property.Name)
	case a.Text.HasPrefix(words, "not"):
		a.fail(problems.NonValue, "Saying what the %s is not leaves open what it is.", property.Name)
	case a.valueProperty(a.Text.StripArticle(words)) != nil:
		a.fail(problems.PropertiesEquated, "One property cannot be set from another before play begins. Give the value itself.")
	case described != nil && described.head == noHead && (constant == nil || constant.Kind().Is(kinds.Property)):
		a.fail(problems.NonAdjectivalProperty,
			"'%v' is an adjective, but the %s must be a value of the kind '%v'.", words, property.Name, property.Kind)
	case described != nil && described.isBareKind() && !described.kind.IsObject():
		a.fail(problems.PropertyObj2, "'%v' is a kind, but the %s must be one particular value.", words, property.Name)
	case described != nil && constant == nil:
		a.fail(problems.PropertyInstance, "'%v' is a description, but the %s must be one particular value.", words, property.Name)
	case constant != nil && property.Kind == a.Story.Known.Direction && property == a.library[model.Opposite]:
		a.fail(problems.OppositeNotDirection, "The opposite of a direction must be a direction, and '%v' is not one.", words)
	case constant != nil:
		a.fail(problems.PropertyType, "The %s must be a value of the kind '%v', but '%v' is of the kind '%v'.", property.Name,
			property.Kind, words, constant.Kind())
	case a.propertyOf(words) != nil:
		a.fail(problems.XofYisZofW, "One property cannot be set from another before play begins. Give the value itself.")
	case a.Checker.TryValue(scope, words, nil) != nil:
		a.fail(problems.PropertyNonConstant,
			"'%v' is not known until play begins, so it cannot be the starting value of the %s.", words, property.Name)
	case a.Text.SpanFlags(words)&(lexer.Opener|lexer.HasDigit|lexer.QuotedText) != 0:
		a.failed = a.Checker.Constant(scope, words, property.Kind) == nil
	case a.actionPattern(scope, words) != nil:
		a.fail(problems.PeculiarProperty, "'%v' describes actions, but the %s must be one particular value.", words, property.Name)
	default:
		a.fail(problems.PropertyValueUnknown, "I do not know what '%v' is, so it cannot be the %s.", words, property.Name)
	}
}

// describeTopic reads a sentence that is only a quoted text.
func (a *assertion) describeTopic(text lexer.Span) {
	about := a.topic.subject
	if a.topic.lost {
		return
	}
	if !about.exists() {
		a.fail(problems.TextWithoutSubject, "Nothing has been mentioned for the text %v to describe.", text)
		return
	}
	known := a.knowledgeOf(about)
	if known.appearance != nil {
		a.conflict(problems.TwoAppearances, known.appearance, "'%v' has already been given a text to describe it.", about)
		return
	}
	known.appearance = a.sentence
}

// settleAppearance decides which property a bare text sets: the initial
// appearance of a thing, unless it is scenery, and otherwise the description.
func (w *World) settleAppearance(about subject) {
	sentence := w.knowledgeOf(about).appearance
	if sentence == nil {
		return
	}
	a := w.in(sentence)
	property := w.library[model.ItsDescription]
	if about.domain().Within(w.Story.Known.Thing) {
		if about.instance == nil || !w.holds(about, w.library[model.Scenery]) {
			property = w.library[model.InitialAppearance]
		} else if described := w.knowledgeOf(about).find(property); described != nil {
			a.conflict(problems.SceneryDoublyDescribed, described.sentence,
				"'%v' is scenery, so this text is its description, but it has one already.", about)
			return
		}
	}
	if property == nil || !w.permits(about, property) {
		a.fail(problems.IndefiniteTextMeaningless, "This text follows a sentence about '%v', which cannot have a description.", about)
		return
	}
	a.setProperty(about, property, sentence.Span)
}
