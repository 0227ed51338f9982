package declarations

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

func (r *Reader) newRulebook(declaration model.Declaration) *model.Rulebook {
	plain := r.kinds.PlainRule()
	rulebook := &model.Rulebook{Declaration: declaration, Basis: plain.Terms[0], Result: plain.Result()}
	r.lexicon.Declare(model.Add(&r.story.Rulebooks, rulebook))
	return rulebook
}

// ownedRulebook makes a rulebook for an action, activity or scene, such as "check taking".
func (r *Reader) ownedRulebook(name string, owner *model.Declaration) *model.Rulebook {
	return r.newRulebook(model.Declaration{Name: name, Words: r.text.LexString(name, owner.Words), Sentence: owner.Sentence})
}

// rulebook-kind: (kind "based")? "rulebook" ("producing" kind)?
func (r *Reader) isRulebookKind(span lexer.Span) bool {
	at := r.text.Find(span, "rulebook", "rulebooks")
	return at != lexer.NotFound &&
		(at == span.Start || strings.HasSuffix(r.text.Folded(at-1), "based")) &&
		(at == span.Last() || r.text.Is(at+1, "producing")) &&
		!r.text.IsAny(span.Start, "kind", "always", "usually", "initially") &&
		!r.text.IsAny(span.Last(), "varies", "vary", "variable", "variables")
}

// rulebook: names "is" rulebook-kind ("with" rulebook-property)? | "there is" rulebook-kind "called" name
func (r *Reader) claimRulebook(c clause) bool {
	return r.text.SpanFlags(c.object)&lexer.BuildsKind != 0 && r.readRulebook(c)
}

func (r *Reader) readRulebook(c clause) bool {
	if kindWords, name, called := r.text.Cut(c.object, "called"); called && r.text.Says(c.subject, "there") {
		c.subject = name
		c.object = kindWords
	}
	kindWords, property, _ := r.text.Cut(r.text.StripArticle(c.object), "with")
	if property.Empty() {
		kindWords = r.text.StripArticle(c.object)
	}
	if !r.isRulebookKind(kindWords) {
		return false
	}
	names := []lexer.Span{c.subject}
	if r.text.Find(kindWords, "rulebooks") != lexer.NotFound {
		names = r.text.Split(c.subject, lexer.Commas|lexer.And)
	}
	for _, name := range names {
		name, _ = r.cutRulebookSuffix(r.text.StripArticle(name))
		if !r.checkRulebookName(name, c.Sentence) {
			continue
		}
		rulebook := r.newRulebook(r.declaration(name, c.Sentence))
		if !property.Empty() {
			c.object = property
			r.readRulebookProperty(rulebook, c)
		}
		if kindWords.Len() > 1 {
			r.withKinds(c.Sentence, func() bool { return r.setRulebookKind(rulebook, kindWords) }, func() {
				r.text.Report(problems.RulebookKindUnknown, c.Span, "I do not know all of the kinds in '%v'.", kindWords)
			})
		}
	}
	return true
}

func (r *Reader) cutRulebookSuffix(name lexer.Span) (lexer.Span, bool) {
	if name.Len() > 1 && r.text.IsAny(name.Last(), "rules", "rulebook") {
		return name.DropLast(1), true
	}
	return name, false
}

func (r *Reader) checkRulebookName(name lexer.Span, sentence *sentences.Sentence) bool {
	var code string
	switch r.text.Folded(name.Start) {
	case "at":
		code = problems.RulebookWithAt
	case "to":
		code = problems.RulebookWithTo
	case "definition":
		code = problems.RulebookWithDefinition
	}
	if code != "" {
		r.text.Report(code, sentence.Span,
			"A rulebook's name cannot begin with '%v', since its rules would look like definitions of another sort.", name.Take(1))
		return false
	}
	earlier, exists := readings.Find[*model.Rulebook](r.lexicon, name)
	if exists && earlier.Action == nil && earlier.Activity == nil {
		noteEarlier(r.text.Warn(problems.RulebookExists, sentence.Span, "There is already a rulebook called '%v'.", name),
			earlier.Sentence)
	}
	return !exists
}

func (r *Reader) setRulebookKind(rulebook *model.Rulebook, words lexer.Span) bool {
	kind := r.kindNamed(words)
	if !kind.Is(kinds.Rulebook) {
		return false
	}
	for _, part := range kind.Terms {
		if part != r.kinds.Nothing && !part.IsDefinite() {
			r.text.Report(problems.RulebookIndefinite, rulebook.Sentence.Span,
				"A rulebook needs definite kinds, such as 'number', but '%s' covers many.", part)
			return true
		}
	}
	rulebook.Basis = kind.Terms[0]
	rulebook.Result = kind.Result()
	return true
}

// rulebook-property: "default" decision | "outcome" | "outcomes" outcomes
func (r *Reader) readRulebookProperty(rulebook *model.Rulebook, c clause) {
	switch rest := c.object.Drop(1); r.text.Folded(c.object.Start) {
	case "default":
		rest, _ = r.text.CutPrefix(rest, "outcome")
		decision, known := r.decisionNamed(rest)
		if !known {
			r.text.Report(problems.BadDefaultOutcome, c.Span, "A default is 'success', 'failure' or 'no outcome', not '%v'.", rest)
		} else if r.claimDefault(rulebook, c.Sentence, problems.DefaultOutcomeTwice) {
			rulebook.Default = decision
		}
	case "outcome", "outcomes":
		for _, item := range r.text.Split(rest, lexer.Commas|lexer.And|lexer.Or) {
			r.readOutcome(rulebook, item, c.Sentence)
		}
	default:
		r.text.Report(problems.NonOutcomeProperty, c.Span,
			"A rulebook can have a default outcome, named outcomes or a variable, but not '%v'.", c.object)
	}
}

func (r *Reader) decisionNamed(span lexer.Span) (model.Decision, bool) {
	switch r.text.FoldedString(span) {
	case "success":
		return model.Success, true
	case "failure":
		return model.Failure, true
	}
	return model.NoDecision, r.text.Says(span, "no outcome")
}

// claimDefault allows one default to each rulebook, apart from any that the library gave it.
func (r *Reader) claimDefault(rulebook *model.Rulebook, sentence *sentences.Sentence, code string) bool {
	if earlier := r.defaults[rulebook]; earlier != nil && !earlier.InLibrary() {
		if code == problems.DefaultNamedOutcomeTwice && rulebook.DefaultOutcome == nil {
			code = problems.DefaultOutcomeAlready
		}
		noteEarlier(r.text.Report(code, sentence.Span, "The %s rules already have a default outcome.", rulebook.Name), earlier)
		return false
	}
	r.defaults[rulebook] = sentence
	rulebook.DefaultOutcome = nil
	return true
}

// outcome: name ("(" decision? "-"? "the"? "default"? ")")?
func (r *Reader) readOutcome(rulebook *model.Rulebook, span lexer.Span, sentence *sentences.Sentence) {
	name, remark, _ := r.text.CutBracketed(span)
	remark, isDefault := r.text.CutSuffix(remark, "default")
	remark, _ = r.text.CutSuffix(remark, "the")
	remark, _ = r.text.CutSuffix(remark, "-")
	decision, known := r.decisionNamed(remark)
	if remark.Empty() {
		decision = model.Success
	} else if !known {
		r.text.Report(problems.BadOutcomeClarification, sentence.Span,
			"An outcome counts as 'success', 'failure' or 'no outcome', not '%v'.", remark)
		return
	}
	outcome, exists := readings.Find[*model.Outcome](r.lexicon, name)
	if !exists {
		outcome = model.Add(&r.story.Outcomes, &model.Outcome{Declaration: r.declaration(name, sentence)})
		r.lexicon.Declare(outcome)
	}
	for _, other := range rulebook.Outcomes {
		if other.Outcome == outcome {
			r.text.Report(problems.DuplicateOutcome, sentence.Span, "The %s rules already have the outcome '%v'.", rulebook.Name, name)
			return
		}
	}
	rulebook.Outcomes = append(rulebook.Outcomes, model.NamedOutcome{Outcome: outcome, Decision: decision})
	if isDefault && r.claimDefault(rulebook, sentence, problems.DefaultNamedOutcomeTwice) {
		rulebook.Default = decision
		rulebook.DefaultOutcome = outcome
	}
}
