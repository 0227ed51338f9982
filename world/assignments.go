package world

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// readAssignment reads the sentences that declare variables, or give values to
// variables and properties. It reports whether this is one.
func (a *assertion) readAssignment(subjects []*term, object lexer.Span) bool {
	complement := &term{words: object}
	complement.article, complement.name = a.cutArticle(object)
	if a.readVarying(complement) {
		for _, one := range subjects {
			a.declareVariable(one, complement.kind)
		}
		return true
	}
	if a.Text.HasPrefix(complement.name, "kind of") || a.Text.HasPrefix(complement.name, "kinds of") {
		return false
	}
	a.createCalledVariables(subjects)
	for _, one := range subjects {
		a.reconsiderKindAsProperty(one, object)
		a.reconsiderNameAsProperty(one, object)
		a.reconsiderVariableAsObject(one, object)
	}
	first := subjects[0]
	if first.head != propertyHead && first.head != variableHead && !a.createsVariable(first, object) {
		return false
	}
	a.noteLooseAssignment(first, object)
	for _, one := range subjects {
		switch {
		case a.failed:
		case one.head == propertyHead:
			a.assignProperty(one, object)
		case one.head == variableHead:
			a.assignVariable(one.variable, object)
		case a.checkVariableName(one):
			a.createVariable(one, object)
		}
	}
	return true
}

// reconsiderKindAsProperty reads "The colour is red" as being about the thing
// under discussion, when that is what "colour" and "red" already allow.
func (a *assertion) reconsiderKindAsProperty(one *term, object lexer.Span) {
	if !one.isBareKind() || one.article != "the" || a.valueProperty(one.name) == nil || a.topic.subject.domain() == one.kind {
		return
	}
	isSingular := a.Text.Equal(one.name, one.kind.Words)
	if value := a.terms(object, asComplement); a.topic.subject.instance != nil && isSingular && len(value) == 1 &&
		value[0].head == newName && a.takesNamedValues(one.kind) {
		a.createNames(value[0], one.kind)
	}
	if a.topic.subject.exists() && a.Checker.TryConstant(a.scope(), object, one.kind) != nil {
		one.head = propertyHead
	}
}

// reconsiderNameAsProperty reads "The odour is ..." as being about a property that a later sentence declares.
func (a *assertion) reconsiderNameAsProperty(one *term, object lexer.Span) {
	if (one.head == newName || one.head == instanceHead) && !one.called && !a.sentence.InLibrary() &&
		a.announced[a.Text.Key(one.name)] == namedProperty && !a.namesInstanceOrVariable(one.name) &&
		a.certainty != initially {
		if value := a.terms(object, asComplement)[0]; value.head != noHead && value.head != kindHead {
			one.head = propertyHead
		}
	}
}

// reconsiderVariableAsObject reads "The prize is lit" as being about the object that the variable starts as.
func (a *assertion) reconsiderVariableAsObject(one *term, object lexer.Span) {
	if one.head != variableHead || a.Text.Says(object, "nowhere") {
		return
	}
	start := *one
	if a.standIn(&start); start.head == instanceHead && a.Checker.TryConstant(a.scope(), object, one.variable.Kind) == nil &&
		a.terms(object, asComplement)[0].head == noHead {
		*one = start
	}
}

// createValue creates an object that is first mentioned as the value of a variable or a property. If the words
// name one already, it keeps them from being taken later for a newer object.
func (a *assertion) createValue(words lexer.Span, kind *kinds.Kind) {
	a.createValueTerm(a.objectValueTerm(words, kind), kind)
}

// objectValueTerm gives nil unless the value should be an object.
func (a *assertion) objectValueTerm(words lexer.Span, kind *kinds.Kind) *term {
	if kind == nil || !kind.IsObject() || a.failed || a.Text.HasPrefix(words, "not") {
		return nil
	}
	value := a.noun(words, asComplement)
	value.words = words
	return value
}

func (a *assertion) createValueTerm(value *term, kind *kinds.Kind) {
	if value == nil || a.failed {
		return
	}
	words := value.words
	if isObject(value) && value.variable == nil && !value.isQualified() {
		a.meant[words] = value.instance
		a.topic.object = value.discussed()
	}
	if value.head != newName || a.Text.SpanFlags(words)&(lexer.QuotedText|lexer.Punctuation) != 0 {
		return
	}
	a.createNames(value, nil)
	if value.instance != nil && kind != a.Story.Known.Direction {
		a.recordOf(value.instance).expected = kind
		a.topic.object = value.discussed()
	}
}

// assignProperty reads "The P of X is V", or "The P is V" of the thing under discussion.
func (a *assertion) assignProperty(found *term, words lexer.Span) {
	isSpecification := a.Text.Says(found.name, "specification")
	if _, related := a.prepositionAt(words, asComplement); related &&
		a.Checker.TryConstant(a.scope(), words, nil) == nil && !a.isDeferredValue(found) {
		a.fail(problems.XofYRelated, "'%v' is a property, so it cannot be given a place or a relationship.", found.words)
	}
	if a.Text.IsAny(found.words.Start, "its", "his", "her", "their") {
		a.Text.Lenient(leniencies.PronounsProperty, found.words)
	}
	var owners []subject
	if len(found.owners) == 0 && !a.topic.lost {
		owners = append(owners, a.topic.subject)
		if !a.topic.subject.exists() {
			a.fail(problems.NothingDiscussed,
				"'%v' does not say whose %v it is, and nothing has been mentioned yet.", a.sentence.Span, found.name)
		}
	}
	// The value is read first, since it is never a short name for an owner that this sentence creates.
	var kind *kinds.Kind
	if property := a.valueProperty(found.name); property != nil {
		kind = property.Kind
	}
	value := a.objectValueTerm(words, kind)
	for _, owner := range found.owners {
		if isSpecification {
			a.specify(owner, words)
		} else {
			owners = append(owners, a.propertyOwner(owner))
		}
	}
	a.createValueTerm(value, kind)
	for _, owner := range owners {
		a.later(Asserting, func() {
			if property := a.valueProperty(found.name); property != nil {
				a.setProperty(owner, property, words)
			} else {
				a.fail(problems.UnknownPropertyType, "'%v' is not a property that holds a value.", found.name)
			}
		})
	}
}

// isDeferredValue reports whether a property's value may use names that do not exist yet.
func (a *assertion) isDeferredValue(found *term) bool {
	property := a.valueProperty(found.name)
	return property == nil || property.Kind == nil || property.Kind != a.Kinds.Text && !property.Kind.IsObject()
}

func (a *assertion) propertyOwner(owner *term) subject {
	if owner.head == newName && a.isQualifiedName(owner.name) {
		a.fail(problems.OverspecifiedSpec,
			"The owner of a property should be named and no more, but '%v' also says where it is.", owner.words)
	}
	if owner.head == noHead && a.readName(owner) {
		owner.qualities = nil
	}
	a.standIn(owner)
	isNew := owner.head == newName
	a.createNames(owner, nil)
	switch {
	case owner.head == instanceHead:
		if isNew {
			a.later(Completed, func() { a.checkStrayOwner(owner.instance) })
		}
		a.qualify(subject{instance: owner.instance}, owner)
		return subject{instance: owner.instance}
	case owner.head == kindHead && owner.isQualified() && !a.Story.Allows(features.IgnoredAdjectives):
		a.fail(problems.GeneralitySpec,
			"Whether something is '%v' can change during play, so that cannot decide its properties.", owner.words)
	case owner.head == kindHead && !a.canOwn(owner.kind):
		a.fail(problems.PropertyOfKind1, "Values of the kind '%v' cannot have properties.", owner.kind)
	case owner.head != kindHead:
		a.fail(problems.BadInferenceSubject, "'%v' is not an object or a kind that can have properties.", owner.words)
	}
	return subject{kind: owner.kind}
}

// isQualifiedName recognises "the lamp in the Lab", where both are known.
func (a *assertion) isQualifiedName(name lexer.Span) bool {
	for index := name.Start + 1; index < name.End; index++ {
		use, related := a.prepositionAt(name.From(index), asTarget)
		if related && a.objectNamed(name.Before(index)) != nil && a.objectNamed(name.From(use.Words.End)) != nil {
			return true
		}
	}
	return false
}

// specify reads "The specification of X is T", which is for the index alone.
func (a *assertion) specify(owner *term, words lexer.Span) {
	if words.Len() != 1 || !a.Text.Has(words.Start, lexer.QuotedText) {
		a.fail(problems.SpecNotText, "A specification must be a quoted text, and '%v' is not one.", words)
		return
	}
	if owner.head == kindHead {
		a.Story.Facts(owner.kind).Specification = words
		return
	}
	a.later(Asserting, func() {
		named, ok := a.Checker.TryConstant(a.scope(), owner.words, nil).(*model.Named)
		if !ok {
			a.fail(problems.Unspecifiable, "Kinds and actions can have a specification, but '%v' cannot.", owner.words)
			return
		}
		named.Entity.Declared().Specification = words
	})
}
