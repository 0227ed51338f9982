package world

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// initialValue is what the sentences say that a variable starts as.
type initialValue struct {
	words    lexer.Span
	sentence *sentences.Sentence
	// tentative is set by "usually" and "initially", which yield to a plain "is".
	tentative bool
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

// createsVariable reports whether "X is initially V" or "X is always V" introduces X.
func (a *assertion) createsVariable(one *term, object lexer.Span) bool {
	if a.certainty == unstated || a.denied || one.name.Empty() {
		return false
	}
	switch one.head {
	case newName, instanceHead:
		if a.namesInstanceOrVariable(one.name) || a.isPronoun(one.words) {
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

// createVariable reads "X is initially V", or "A number called X is always V".
func (a *assertion) createVariable(one *term, value lexer.Span) {
	stated := one.called && one.kind != nil
	kind := a.Kinds.Value
	if stated {
		kind = one.kind
	}
	variable := a.NewVariable(a.bareName(one), kind, a.sentence)
	variable.Constant = a.certainty == certain
	a.assignVariable(variable, value)
	if initial := a.initials[variable]; initial != nil && !stated {
		initial.kindGuessed = true
		a.guessKind(variable)
		a.createValue(value, variable.Kind)
	}
}

// createCalledVariables makes the variables in "a number that varies called X".
func (a *assertion) createCalledVariables(terms []*term) {
	for _, one := range terms {
		if one.varies {
			a.declareVariable(one, one.kind)
			a.readName(one)
		}
	}
}

func (a *assertion) checkVariableName(one *term) bool {
	switch {
	case one.name.Empty() || one.isLinkOnly():
		one.article, one.name = a.cutArticle(a.sentence.Span.Before(one.words.End))
	case a.Lexicon.Kind(one.name, nil) != nil:
		a.fail(problems.VarKOVClash, "'%v' is already a kind, so it cannot name a variable.", one.name)
	case one.head == varyingHead:
		a.fail(problems.VariablesEquated, "'%v' reads as a kind of variable, so it cannot name one.", one.name)
	case one.head == valueHead || one.head == instanceHead && a.namesInstanceOrVariable(one.name):
		a.fail(problems.VariableNameClash, "'%v' already has a meaning, so it cannot name a variable.", one.name)
	case one.head == instanceHead:
		a.Text.Lenient(leniencies.ShortNameReused, one.name)
	}
	return !a.failed && a.checkName(one.name)
}

func (a *assertion) declareVariable(one *term, kind *kinds.Kind) {
	switch {
	case a.failed:
	case kind == a.Kinds.Topic:
		a.fail(problems.NoTopicsThatVary, "A topic cannot be stored in a variable. Use a text instead.")
	case !kind.IsDefinite():
		a.fail(problems.IndefiniteVariable, "'%v' is not one definite kind, so a variable cannot hold it.", kind)
	case one.variable != nil:
		a.redeclareVariable(one.variable, kind)
	case a.checkVariableName(one):
		a.NewVariable(a.bareName(one), kind, a.sentence)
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
		a.conflict(problems.GlobalRedeclared, variable.Sentence,
			"'%s' already holds the kind '%v', so it cannot hold '%v'.", variable.Name, variable.Kind, kind)
	}
}

// guessKind gives a variable the kind of its value, if that can be read yet. An object lends the kind that it has so far.
func (a *assertion) guessKind(variable *model.Variable) {
	if variable.Kind.IsObject() && !variable.Constant {
		return
	}
	if value := a.Checker.TryConstant(a.scope(), a.initials[variable].words, nil); value != nil {
		variable.Kind = value.Kind()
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
		a.fail(problems.UndefinedContainment, "'%s' is a variable, so it cannot be given a place before play begins.", variable.Name)
		return
	}
	if kind := a.Lexicon.Kind(words, nil); kind != nil && !a.namesInstanceOrVariable(a.Text.StripArticle(words)) {
		a.redeclareVariable(variable, kind)
		return
	}
	if a.denied || a.certainty == certain && !variable.Constant && !a.isBibliographic(variable) &&
		!a.Story.Allows(features.AlwaysVariable) {
		a.fail(problems.CantQualifyVariableValues,
			"A variable can 'usually' or 'initially' have a value, but not 'always', 'seldom' or 'never'.")
		return
	}
	given := &initialValue{words: words, sentence: a.sentence, tentative: a.certainty == likely || a.certainty == initially}
	earlier := a.initials[variable]
	switch {
	case earlier == nil:
		a.initials[variable] = given
		a.later(Asserting, func() { a.initialise(variable) })
	case earlier.tentative && !given.tentative ||
		a.Lexicon.IsBuiltIn(earlier.words) && (earlier.tentative || a.Story.Allows(features.RestartedVariable)) ||
		a.Story.Allows(features.RestartedExtensionVariable) && !given.tentative && earlier.sentence.Extension != nil && a.sentence.Extension == nil:
		given.kindGuessed = earlier.kindGuessed
		a.initials[variable] = given
	case !given.tentative:
		a.later(Asserting, func() { a.checkSameStart(variable, earlier, given) })
	}
	a.createValue(words, variable.Kind)
}

func (a *assertion) checkSameStart(variable *model.Variable, earlier, given *initialValue) {
	value := a.constant(given.words, variable.Kind)
	if variable.Initial != nil && (value == nil || !a.sameValue(variable.Initial, value)) {
		a.conflict(problems.VariableContradiction, earlier.sentence,
			"'%s' has already been given a different starting value.", variable.Name)
	}
}

// standIn makes a term that names a variable mean the object that the variable starts as, if that is known yet.
func (w *World) standIn(found *term) {
	if found.head != variableHead || w.initials[found.variable] == nil {
		return
	}
	if object := w.meant[w.initials[found.variable].words]; object != nil {
		found.head, found.instance, found.variable = instanceHead, object, nil
	}
}

// isBibliographic reports whether a variable is one of those, such as the story title, that never change in play.
func (w *World) isBibliographic(variable *model.Variable) bool {
	name := variable.Words
	return w.Lexicon.IsBuiltIn(name) && (w.Text.Says(name, "release number") || w.Text.Says(name, "story creation year") ||
		w.Text.Matches(name, "story title/author/headline/genre/description"))
}

func (w *World) initialise(variable *model.Variable) {
	initial := w.initials[variable]
	a := w.in(initial.sentence)
	if variable.Kind != w.Kinds.Value {
		variable.Initial = a.constant(initial.words, variable.Kind)
	}
	if literal, ok := variable.Initial.(*model.Literal); ok && literal.Of.IsObject() && variable.Kind != w.Kinds.Object &&
		!a.sentence.InLibrary() {
		a.fail(problems.QuantityKindNothing, "'%s' must always be of the kind '%v', so it cannot start as nothing. An object "+
			"that varies can.", variable.Name, variable.Kind)
	}
	if named, ok := variable.Initial.(*model.VariableValue); ok && named.Variable == variable {
		a.fail(problems.InitialiseQ2, "'%s' cannot start as itself.", variable.Name)
	}
	if action, isAction := variable.Initial.(*model.ExplicitAction); isAction && initial.kindGuessed &&
		!a.Text.HasPrefix(a.Text.StripThe(initial.words), "action of") {
		a.fail(problems.ObjectIsAction2, "To make a variable that holds this action, write 'the action of %v'.", action.At)
	}
	if variable.Initial != nil && variable.Identifier != "" && !variable.Constant && variable.Sentence.Extension == nil &&
		!variable.Sentence.SpeaksForLibrary() {
		a.fail(problems.InaccessibleVariable,
			"'%s' stands for a variable in Inform 6, so its starting value must be given there.", variable.Name)
	}
	if variable.Initial != nil && !variable.Kind.IsDefinite() {
		a.fail(problems.IndefiniteVariable2, "I cannot tell from '%v' exactly what kind '%s' is.", initial.words, variable.Name)
	}
	if variable.Initial != nil {
		return
	}
	constant := a.Checker.TryConstant(a.scope(), initial.words, nil)
	value := a.Checker.TryValue(a.scope(), initial.words, nil)
	named, _ := value.(*model.VariableValue)
	switch {
	case constant != nil && !constant.Kind().IsDefinite() && named != nil && variable.Constant && named.Variable != variable:
		a.fail(problems.MeaningRecursive, "'%s' cannot be '%v', which is defined in a circle.", variable.Name, initial.words)
	case constant != nil && !constant.Kind().IsDefinite() && named != nil:
		a.fail(problems.InitialiseQ2, "'%s' cannot start as '%v', whose own value is not known.", variable.Name, initial.words)
	case constant != nil:
		a.fail(problems.GlobalKindWrong,
			"'%s' holds the kind '%v', but '%v' is of the kind '%v'.", variable.Name, variable.Kind, initial.words, constant.Kind())
	case named != nil && named.Variable == variable:
		a.fail(problems.InitialiseQ2, "'%s' cannot start as itself.", variable.Name)
	case value != nil:
		a.fail(problems.InitialiseQ1,
			"'%v' is not known until play begins, so it cannot be the starting value of '%s'.", initial.words, variable.Name)
	default:
		a.Checker.Constant(a.scope(), initial.words, variable.Kind)
	}
}
