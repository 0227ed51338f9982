package world

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// readResponse reads `The R rule response (A) is "..."`, and reports whether this is such a sentence.
func (a *assertion) readResponse(found clause) bool {
	name := found.subject
	if name.Len() < 5 || !a.Text.Is(name.Last(), ")") || !a.Text.Is(name.End-4, "response") {
		return false
	}
	a.later(Completed, func() {
		value := a.Checker.Constant(a.scope(), name, a.Kinds.Response)
		response, ok := model.EntityOf[*model.Response](value)
		switch {
		case !ok:
		case !a.Text.Matches(found.object, "<text>") && !a.Text.Matches(found.object, "<text> ( ### )"):
			a.fail(problems.ResponseNotText, "A response must be a quoted text, and '%v' is not one.", found.object)
		default:
			response.Replacement = found.object.Take(1)
		}
	})
	return true
}

// readNamedAction reads "Kissing someone is impropriety", and reports whether this is such a sentence.
func (a *assertion) readNamedAction(found clause) bool {
	if !a.mentionsAction(found.subject) {
		return false
	}
	name := a.Text.StripArticle(found.object)
	named, known := readings.First[*model.NamedAction](a.Lexicon.Entities(name))
	if !known {
		if !a.isFreeForAction(found) {
			return a.failed
		}
		named = model.Add(&a.Story.NamedActions, &model.NamedAction{
			Declaration: model.Declaration{Name: a.Text.String(name), Words: name, Sentence: a.sentence},
			Scope:       a.scope(),
		})
		a.Lexicon.Declare(named)
	}
	a.later(Completed, func() {
		pattern := a.actionPattern(named.Scope, found.subject)
		switch {
		case pattern == nil && a.holdsWhen(found.subject):
			a.fail(problems.ObjectIncWhen, "I cannot read '%v' as an action.", found.subject)
		case pattern == nil && a.Text.Is(found.subject.Last(), "rule"):
			a.fail(problems.ChalkCheese, "A rule cannot be '%v'. It can be 'listed in' a rulebook or 'not listed in any rulebook', "+
				"or it 'does nothing'.", found.object)
		case pattern == nil:
			a.fail(problems.ChalkCheese, "I cannot read '%v' as an action, and otherwise '%v' says that two things "+
				"are the same.", found.subject, a.sentence.Span)
		case pattern.ActorSort == model.OtherActor || pattern.ActorSort == model.AskedActor:
			a.fail(problems.NamedAPWithActor,
				"A kind of action is the same whoever does it, so '%v' should not name the actor.", found.subject)
		default:
			a.noteLaterNames(pattern)
			named.Patterns = append(named.Patterns, pattern)
			a.Checker.AcceptCondition(named.Scope, pattern)
		}
	})
	return true
}

// isFreeForAction reports whether the object of the sentence can name a new kind of action.
func (a *assertion) isFreeForAction(found clause) bool {
	complement := a.terms(found.object, asComplement)[0]
	if complement.head == newName && !complement.called && !a.denied {
		if complement.name.Len() == 1 && a.Text.Has(complement.name.Start, lexer.Article) {
			a.fail(problems.NamedAPIsArticle, "'%v' is only an article, so it cannot name a kind of action.", complement.name)
		} else if found.object.Len() == 1 && a.actionPattern(a.scope(), found.object) != nil {
			a.fail(problems.ActionsEquated, "'%v' is already an action, so another cannot be it.", found.object)
		}
		return !a.failed
	}
	if complement.head == kindHead || complement.head == varyingHead || complement.head == subkindHead ||
		complement.isLinkOnly() || a.actionPattern(a.scope(), found.subject) == nil {
		return false
	}
	switch {
	case complement.head == noHead:
		a.fail(problems.ActionAdjective,
			"'%v' is an action, so it cannot be '%v', which is already an adjective.", found.subject, found.object)
	case complement.head == instanceHead && !a.namesInstanceOrVariable(complement.name):
		return true
	case complement.head == instanceHead:
		a.fail(problems.ActionEquated,
			"'%v' is an action, so it cannot be '%v', which already has a meaning.", found.subject, found.object)
	default:
		a.fail(problems.ActionEquated2, "'%v' is an action, so it cannot be the value '%v'.", found.subject, found.object)
	}
	return false
}

func (a *assertion) actionPattern(scope *model.Scope, span lexer.Span) *model.ActionPattern {
	if a.Checker.Hooks.ActionPattern == nil {
		return nil
	}
	return a.Checker.Hooks.ActionPattern(scope, span)
}

// mentionsAction reports whether words that name nothing hold the first word of an action.
func (a *assertion) mentionsAction(span lexer.Span) bool {
	if a.actionWords == nil {
		words := []lexer.Word{a.Text.Intern("doing")}
		for _, action := range a.Story.Actions {
			first, _, _ := strings.Cut(action.Name, " ")
			words = append(words, a.Text.Intern(first))
		}
		a.actionWords = make([]bool, slices.Max(words)+1)
		for _, word := range words {
			a.actionWords[word] = true
		}
	}
	if _, named := readings.First[*model.NamedAction](a.Lexicon.Entities(span)); named {
		return true
	}
	for index := span.Start; index < span.End; index++ {
		if word := a.Text.Word(index); int(word) >= len(a.actionWords) || !a.actionWords[word] || a.Text.UnexpectedlyUpper(index) ||
			index > span.Start && a.Text.Has(index-1, lexer.Article) {
			continue
		}
		known := &term{name: a.Text.StripArticle(span)}
		if index == span.Start && span.Len() == 1 {
			return !a.namesInstanceOrVariable(span)
		}
		return !a.readName(known) && a.Lexicon.Kind(known.name, nil) == nil && a.propertyOf(span) == nil
	}
	return false
}
