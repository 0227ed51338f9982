package world

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/readings"
	"nib/sentences"
)

// These record, in a strict compilation, the assertions that Inform would read otherwise, and refuse.

// noteLooseTerms looks at the two sides of a sentence, before their new names are created.
func (a *assertion) noteLooseTerms(subjects, objects []*term) {
	if !a.Text.Strict() {
		return
	}
	a.noteCertainty(subjects[0], objects[0])
	if kind := objects[0]; kind.head == subkindHead && kind.article == "the" {
		a.Text.LenientFor(leniencies.DefiniteDeclaration, kind.words.Take(1), "a")
	}
	for _, side := range [...][]*term{subjects, objects} {
		for _, found := range side {
			a.noteLooseName(found)
			if len(found.links) > 0 && len(found.links[0].targets) > 1 && builtinOf(found.links[0]) == model.Mapping {
				a.Text.Lenient(leniencies.SeveralSources, found.links[0].words)
			}
			if len(found.links) == 0 || !found.links[0].exact {
				continue
			}
			if len(found.links) > 1 && found.links[1].exact {
				a.Text.Lenient(leniencies.SeveralRelationships, found.words)
			}
			if found.head == kindHead && found.kind.Within(a.Story.Known.Door) && builtinOf(found.links[0]) == model.Mapping &&
				len(objects) == 1 {
				a.Text.Lenient(leniencies.DoorByDescription, found.words)
			}
		}
	}
}

// noteLooseName looks at a value or a new name, and at those that a term is related to.
func (a *assertion) noteLooseName(found *term) {
	switch {
	case found.head == valueHead:
		a.noteBrackets(found.name)
	case found.head == newName && !found.called && a.describesKnownObject(found.name):
		a.Text.Lenient(leniencies.DescribedObject, found.name)
	}
	for _, relationship := range found.links {
		for _, target := range relationship.targets {
			if target.head == valueHead && !relationship.exact && a.objectNamed(a.Text.StripThe(a.Text.StripBrackets(target.name))) != nil {
				a.noteBrackets(target.name)
			} else if target.head == newName {
				a.noteLooseName(target)
			}
		}
	}
}

// describesKnownObject recognises "the cup in the box", where both exist already.
func (a *assertion) describesKnownObject(name lexer.Span) bool {
	for index := name.Start + 1; index < name.End; index++ {
		if use, related := a.prepositionAt(name.From(index), asComplement); related && a.objectNamed(name.Before(index)) != nil &&
			a.objectNamed(a.Text.StripArticle(name.From(use.Words.End))) != nil {
			return true
		}
	}
	return false
}

// noteCapitals looks at words that were a name until their capitals were passed over.
func (a *assertion) noteCapitals(words lexer.Span, found []*term) {
	if found[0].head == newName {
		return
	}
	for index := words.Start; index < words.End; index++ {
		if a.Text.UnexpectedlyUpper(index) {
			a.Text.LenientFor(leniencies.CapitalLetter, lexer.One(index), a.Text.Folded(index))
			return
		}
	}
}

// notePreposition looks at where a preposition was declared, and at its later words, as in "west Of the Hall". Their
// case is free just after "is".
func (a *assertion) notePreposition(use readings.VerbUse) {
	if a.Text.Strict() && use.Verb != nil && !a.follows(use.Verb) && a.Text.IsAny(use.Preposition.Start-1, "is", "are") {
		a.Text.Lenient(leniencies.UsedBeforeDeclared, use.Preposition)
	}
	if !a.Text.Strict() || a.Lexicon.AllowsCapitals(use) || a.Text.UnexpectedlyUpper(use.Preposition.Start) ||
		a.Text.IsAny(use.Preposition.Start-1, "is", "are") {
		return
	}
	for index := use.Preposition.Start + 1; index < use.Preposition.End; index++ {
		a.Text.LenientIfCapital(index)
	}
}

// noteSettings looks at the properties after "with", which can have "the" but no other article.
func (a *assertion) noteSettings(settings []lexer.Span) {
	for _, setting := range settings {
		if a.Text.Strict() && (a.Text.IsAny(setting.Start, "a", "an", "some") || a.Text.HasPrefix(setting, "the the")) {
			if property, _ := a.cutProperty(setting); property != nil {
				a.Text.LenientFor(leniencies.StrayArticle, setting.Take(1), "")
			}
		}
	}
}

// noteLooseAssignment looks at a sentence that gives a value to a variable or a property.
func (a *assertion) noteLooseAssignment(subject *term, value lexer.Span) {
	if !a.Text.Strict() {
		return
	}
	switch isNew := subject.head != propertyHead && subject.head != variableHead; {
	case isNew && a.certainty == likely:
		a.Text.Lenient(leniencies.UsuallyMakesVariable, subject.words)
	case subject.head == propertyHead && a.certainty == initially:
		a.Text.Lenient(leniencies.MisplacedInitially, a.sentence.Span)
	}
	a.noteBrackets(value)
}

// noteBrackets looks for brackets round a value. If what is inside is no value, they are part of a notation.
func (a *assertion) noteBrackets(value lexer.Span) {
	if inner := a.Text.StripBrackets(value); inner != value && !a.namesVariable(a.Text.StripThe(inner)) &&
		(!a.Text.Has(inner.Start, lexer.HasDigit) || a.Checker.TryConstant(a.scope(), inner, nil) != nil) {
		a.Text.Lenient(leniencies.StrayBrackets, value)
	}
}

// noteCertainty looks at the adverb of a sentence that is not about a variable or a property.
func (a *assertion) noteCertainty(subject, complement *term) {
	byProperty := len(complement.links) > 0 && complement.links[0].sense.Property != nil
	switch {
	case a.certainty == initially:
		a.Text.Lenient(leniencies.MisplacedInitially, a.sentence.Span)
	case a.certainty == unstated || byProperty || complement.head != kindHead && complement.head != noHead:
	case subject.head == newName || isObject(subject) && (subject.variable == nil || len(complement.qualities) == 0):
		a.Text.Lenient(leniencies.VagueAboutObject, a.sentence.Span)
	}
}

// noteShortName looks at the name of a new adjective or value, which Inform takes for any object that answers to it.
func (a *assertion) noteShortName(name lexer.Span) {
	if !a.Text.Strict() || a.Lexicon.Object(name, a.sentence) == nil {
		return
	}
	entities := a.Lexicon.Entities(name)
	if len(entities) == 0 || a.objectCalled(name) != nil && len(entities) == 1 {
		a.Text.Lenient(leniencies.ShortNameReused, name)
	}
}

// noteLaterNames looks at an action that is given a kind, which Inform must be able to read when it meets it.
func (a *assertion) noteLaterNames(pattern *model.ActionPattern) {
	if !a.Text.Strict() {
		return
	}
	note := func(declared *sentences.Sentence, mention lexer.Span) {
		if declared != nil && declared.Index > a.sentence.Index {
			a.Text.Lenient(leniencies.UsedBeforeDeclared, mention)
		}
	}
	for _, action := range pattern.Actions {
		note(action.Sentence, pattern.At)
	}
	walker := logic.Walker{
		OnExpression: func(part model.Expression) {
			if object, named := model.EntityOf[*model.Instance](part); named {
				note(object.Sentence, part.Span())
			} else if description, ok := part.(*model.Description); ok && description.Value == nil {
				note(a.Story.Facts(description.Variable.Of).Sentence, description.At)
			}
		},
		OnProposition: func(part model.Proposition) {
			if used, ok := part.(*model.HasAdjective); ok && len(used.Adjective.Meanings) == 1 && eitherOrOf(used.Adjective) != nil {
				note(used.Adjective.Sentence, used.At)
			}
		},
	}
	walker.Proposition(pattern)
}
