package world

import (
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// initialValue is what the sentences say that a variable starts as.
type initialValue struct {
	words     lexer.Span
	certainty certainty
	sentence  *sentences.Sentence
	// kindGuessed is set while the variable's kind comes only from its value.
	kindGuessed bool
}

// NewVariable creates a global variable. The name has no article.
func (w *World) NewVariable(name lexer.Span, kind *kinds.Kind, sentence *sentences.Sentence) *model.Variable {
	variable := model.Add(&w.Story.Variables, &model.Variable{
		Declaration: model.Declaration{Name: w.Text.String(name), Words: name, Sentence: sentence},
		Kind:        kind,
	})
	w.Lexicon.Declare(variable)
	if sentence != nil && sentence.SpeaksForLibrary() && w.Text.Says(name, "player") {
		w.Story.Known.Player = variable
	}
	return variable
}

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
	for _, one := range subjects {
		a.reconsiderKindAsProperty(one, object)
	}
	first := subjects[0]
	if first.head != propertyHead && first.head != variableHead && !a.createsVariable(first, object) {
		return false
	}
	for _, one := range subjects {
		switch {
		case a.failed:
		case one.head == propertyHead:
			a.assignProperty(one, object)
		case one.head == variableHead:
			a.assignVariable(one.variable, object)
		case a.checkVariableName(one):
			variable := a.NewVariable(one.name, a.Kinds.Value, a.sentence)
			variable.Constant = a.certainty == certain
			a.assignVariable(variable, object)
			if initial := a.initials[variable]; initial != nil {
				initial.kindGuessed = true
				a.guessKind(variable)
			}
		}
	}
	return true
}

// reconsiderKindAsProperty reads "The colour is red" as being about the thing
// under discussion, when that is what "colour" and "red" already allow.
func (a *assertion) reconsiderKindAsProperty(one *term, object lexer.Span) {
	if !one.isBareKind() || one.article != "the" || a.valueProperty(one.name) == nil || a.topic.object.domain() == one.kind {
		return
	}
	if a.topic.object.exists() && a.Checker.TryConstant(a.scope(), object, one.kind) != nil {
		one.head = propertyHead
	}
}

// createsVariable reports whether "X is initially V" or "X is always V" introduces X.
func (a *assertion) createsVariable(one *term, object lexer.Span) bool {
	if a.certainty == unstated || a.denied || one.called || one.name.Empty() {
		return false
	}
	switch one.head {
	case newName, instanceHead:
		if a.namesInstanceOrVariable(one.name) || one.words.Len() == 1 && a.Text.IsAny(one.words.Start, "it", "he", "she", "they") {
			return false
		}
	case noHead, kindHead:
		// The words could be a description, but nothing that they describe could be a literal value.
		return a.Lexicon.BaseKind(one.name) == nil && a.isValue(object)
	default:
		return false
	}
	if a.isValue(object) {
		return true
	}
	value := a.terms(object, asComplement)[0]
	switch value.head {
	case noHead:
		return one.head == newName && a.namesInstanceOrVariable(value.name)
	case kindHead, subkindHead:
		return false
	}
	return true
}

func (a *assertion) checkVariableName(one *term) bool {
	switch {
	case one.name.Empty() || one.isLinkOnly():
		one.article, one.name = a.cutArticle(a.sentence.Span.Before(one.words.End))
	case a.Lexicon.Kind(one.name, nil) != nil:
		a.fail("PM_VarKOVClash", "'%v' is already a kind, so it cannot name a variable.", one.name)
	case one.head == varyingHead:
		a.fail("PM_VariablesEquated", "'%v' reads as a kind of variable, so it cannot name one.", one.name)
	case one.head == valueHead || one.head == instanceHead && a.namesInstanceOrVariable(one.name):
		a.fail("PM_VariableNameClash", "'%v' already has a meaning, so it cannot name a variable.", one.name)
	}
	return !a.failed && a.checkName(one.name)
}

func (a *assertion) declareVariable(one *term, kind *kinds.Kind) {
	switch {
	case a.failed:
	case kind == a.Kinds.Topic:
		a.fail("PM_NoTopicsThatVary", "A topic cannot be stored in a variable. Use a text instead.")
	case !kind.IsDefinite():
		a.fail("PM_IndefiniteVariable", "'%v' is not one definite kind, so a variable cannot hold it.", kind)
	case one.variable != nil:
		a.redeclareVariable(one.variable, kind)
	case a.checkVariableName(one):
		a.NewVariable(one.name, kind, a.sentence)
	}
}

func (a *assertion) redeclareVariable(variable *model.Variable, kind *kinds.Kind) {
	initial := a.initials[variable]
	switch {
	case initial != nil && initial.kindGuessed:
		initial.kindGuessed = false
		variable.Kind = kind
	case kind.Within(variable.Kind):
		variable.Kind = kind
	case !variable.Kind.Within(kind):
		a.conflict("PM_GlobalRedeclared", variable.Sentence,
			"'%s' already holds the kind '%v', so it cannot hold '%v'.", variable.Name, variable.Kind, kind)
	}
}

// guessKind gives a variable the kind of its value, if that can be read yet.
func (a *assertion) guessKind(variable *model.Variable) {
	value := a.Checker.TryConstant(a.scope(), a.initials[variable].words, nil)
	if value == nil {
		return
	}
	variable.Kind = value.Kind()
	if variable.Kind.IsObject() && !variable.Constant {
		variable.Kind = a.Kinds.Object
	}
}

// settleVariableKinds guesses again, now that more names and kinds are known.
func (w *World) settleVariableKinds() {
	for _, variable := range w.Story.Variables {
		if initial := w.initials[variable]; initial != nil && initial.kindGuessed {
			w.in(initial.sentence).guessKind(variable)
		}
	}
}

func (a *assertion) assignVariable(variable *model.Variable, words lexer.Span) {
	if _, related := a.prepositionAt(words, asComplement); related &&
		a.Checker.TryConstant(a.scope(), words, nil) == nil && variable.Kind.IsObject() {
		a.fail("PM_UndefinedContainment", "'%s' is a variable, so it cannot be given a place before play begins.", variable.Name)
		return
	}
	if kind := a.Lexicon.Kind(words, nil); kind != nil && !a.namesInstanceOrVariable(a.Text.StripArticle(words)) {
		a.redeclareVariable(variable, kind)
		return
	}
	if a.denied || a.certainty == certain && !variable.Constant {
		a.fail("PM_CantQualifyVariableValues",
			"A variable can 'usually' or 'initially' have a value, but not 'always', 'seldom' or 'never'.")
		return
	}
	given := &initialValue{words: words, certainty: certain, sentence: a.sentence}
	if a.certainty == likely {
		given.certainty = likely
	}
	earlier := a.initials[variable]
	switch {
	case earlier == nil:
		a.initials[variable] = given
		a.later(Asserting, func() { a.initialise(variable) })
	case given.certainty < earlier.certainty:
	case earlier.certainty == certain && !a.Text.Equal(a.Text.StripArticle(earlier.words), a.Text.StripArticle(words)) &&
		(!a.Story.Allows(features.RestartedVariable) || !a.Lexicon.IsBuiltIn(earlier.words)):
		a.conflict("PM_VariableContradiction", earlier.sentence,
			"'%s' has already been given a different starting value.", variable.Name)
	default:
		given.kindGuessed = earlier.kindGuessed
		a.initials[variable] = given
	}
	a.createValue(words, variable.Kind)
}

// createValue creates an object that is first mentioned as the value of a variable or a property. If the words
// name one already, it keeps them from being taken later for a newer object.
func (a *assertion) createValue(words lexer.Span, kind *kinds.Kind) {
	if kind == nil || !kind.IsObject() || a.failed || a.Text.HasPrefix(words, "not") {
		return
	}
	value := a.noun(words, asComplement)
	if isObject(value) && value.variable == nil && !value.isQualified() {
		a.meant[words] = value.instance
	}
	if value.head != newName || a.Text.SpanFlags(words)&(lexer.QuotedText|lexer.Punctuation) != 0 {
		return
	}
	a.createNames(value, nil)
	if value.instance != nil && kind != a.Story.Known.Direction {
		a.recordOf(value.instance).expected = kind
	}
}

func (w *World) initialise(variable *model.Variable) {
	initial := w.initials[variable]
	a := w.in(initial.sentence)
	if variable.Kind != w.Kinds.Value {
		variable.Initial = a.constant(initial.words, variable.Kind)
	}
	if literal, ok := variable.Initial.(*model.Literal); ok && literal.Of.IsObject() && variable.Kind != w.Kinds.Object &&
		!a.sentence.InLibrary() {
		a.fail("PM_QuantityKindNothing", "'%s' must always be of the kind '%v', so it cannot start as nothing. An object "+
			"that varies can.", variable.Name, variable.Kind)
	}
	if named, ok := variable.Initial.(*model.VariableValue); ok && named.Variable == variable {
		a.fail("PM_InitialiseQ2", "'%s' cannot start as itself.", variable.Name)
	}
	if action, isAction := variable.Initial.(*model.ExplicitAction); isAction && initial.kindGuessed &&
		!a.Text.HasPrefix(a.Text.StripThe(initial.words), "action of") {
		a.fail("PM_ObjectIsAction2", "To make a variable that holds this action, write 'the action of %v'.", action.At)
	}
	if variable.Initial != nil && variable.Identifier != "" && !variable.Constant && variable.Sentence.Extension == nil &&
		!variable.Sentence.SpeaksForLibrary() {
		a.fail("PM_InaccessibleVariable",
			"'%s' stands for a variable in Inform 6, so its starting value must be given there.", variable.Name)
	}
	if variable.Initial != nil && !variable.Kind.IsDefinite() {
		a.fail("PM_IndefiniteVariable2", "I cannot tell from '%v' exactly what kind '%s' is.", initial.words, variable.Name)
	}
	if variable.Initial != nil {
		return
	}
	constant := a.Checker.TryConstant(a.scope(), initial.words, nil)
	value := a.Checker.TryValue(a.scope(), initial.words, nil)
	named, _ := value.(*model.VariableValue)
	switch {
	case constant != nil && !constant.Kind().IsDefinite() && named != nil:
		a.fail("PM_InitialiseQ2", "'%s' cannot start as '%v', whose own value is not known.", variable.Name, initial.words)
	case constant != nil:
		a.fail("PM_GlobalKindWrong",
			"'%s' holds the kind '%v', but '%v' is of the kind '%v'.", variable.Name, variable.Kind, initial.words, constant.Kind())
	case named != nil && named.Variable == variable:
		a.fail("PM_InitialiseQ2", "'%s' cannot start as itself.", variable.Name)
	case value != nil:
		a.fail("PM_InitialiseQ1",
			"'%v' is not known until play begins, so it cannot be the starting value of '%s'.", initial.words, variable.Name)
	default:
		a.Checker.Constant(a.scope(), initial.words, variable.Kind)
	}
}

// assignProperty reads "The P of X is V", or "The P is V" of the thing under discussion.
func (a *assertion) assignProperty(found *term, words lexer.Span) {
	isSpecification := a.Text.Says(found.name, "specification")
	if _, related := a.prepositionAt(words, asComplement); related &&
		a.Checker.TryConstant(a.scope(), words, nil) == nil && !a.isDeferredValue(found) {
		a.fail("PM_XofYRelated", "'%v' is a property, so it cannot be given a place or a relationship.", found.words)
	}
	var owners []subject
	if len(found.owners) == 0 && !a.topic.lost {
		owners = append(owners, a.topic.object)
		if !a.topic.object.exists() {
			a.fail("PM_NothingDiscussed",
				"'%v' does not say whose %v it is, and nothing has been mentioned under this heading.", a.sentence.Span, found.name)
		}
	}
	for _, owner := range found.owners {
		if isSpecification {
			a.specify(owner, words)
		} else {
			owners = append(owners, a.propertyOwner(owner))
		}
	}
	if property := a.valueProperty(found.name); property != nil {
		a.createValue(words, property.Kind)
	}
	for _, owner := range owners {
		a.later(Asserting, func() {
			if property := a.valueProperty(found.name); property != nil {
				a.setProperty(owner, property, words)
			} else {
				a.fail("PM_UnknownPropertyType", "'%v' is not a property that holds a value.", found.name)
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
		a.fail("PM_OverspecifiedSpec",
			"The owner of a property should be named and no more, but '%v' also says where it is.", owner.words)
	}
	if owner.head == noHead && a.readName(owner) {
		owner.qualities = nil
	}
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
		a.fail("PM_GeneralitySpec",
			"Whether something is '%v' can change during play, so that cannot decide its properties.", owner.words)
	case owner.head == kindHead && !a.canOwn(owner.kind):
		a.fail("PM_PropertyOfKind1", "Values of the kind '%v' cannot have properties.", owner.kind)
	case owner.head != kindHead:
		a.fail("PM_BadInferenceSubject", "'%v' is not an object or a kind that can have properties.", owner.words)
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
		a.fail("PM_SpecNotText", "A specification must be a quoted text, and '%v' is not one.", words)
		return
	}
	if owner.head == kindHead {
		a.Story.Facts(owner.kind).Specification = words
		return
	}
	a.later(Asserting, func() {
		named, ok := a.Checker.TryConstant(a.scope(), owner.words, nil).(*model.Named)
		if !ok {
			a.fail("PM_Unspecifiable", "Kinds and actions can have a specification, but '%v' cannot.", owner.words)
			return
		}
		named.Entity.Declared().Specification = words
	})
}
