// Package audit compiles the definitions that a story does not use.
//
// Code is generated on demand, so a mistake in an unused template or generic
// phrase would otherwise wait for the first story that calls it. After the
// real program has been linked, each such phrase is given a made-up use with
// sample arguments, and the linker is asked to follow that too. The trial
// routines are never part of the output.
//
// This package is internal to nib and is not offered as an API.
package audit

import (
	"strings"

	"nib/codegen"
	"nib/codegen/emit"
	"nib/inter"
	"nib/inter/i6"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/typecheck"
)

// Auditor looks at the unused definitions of one linked story.
type Auditor struct {
	Unit    *emit.Unit
	Checker *typecheck.Checker
	// Covers chooses the definitions to look at, by the sentence that makes each.
	Covers func(*sentences.Sentence) bool
}

// Phrases tries each template and generic phrase that nothing uses. Faults go to the story's log.
func (a Auditor) Phrases() {
	var used map[*model.Phrase]bool
	tried := false
	for _, phrase := range a.Unit.Story.Phrases {
		if phrase.IsOrdinary() || !a.covers(phrase.Sentence) {
			continue
		}
		if used == nil {
			used = a.Unit.UsedPhrases()
		}
		if !used[phrase] {
			a.try(phrase)
			tried = true
		}
	}
	if tried {
		a.link()
	}
}

func (a Auditor) covers(sentence *sentences.Sentence) bool {
	return sentence != nil && a.Covers(sentence)
}

func (a Auditor) try(phrase *model.Phrase) {
	story := a.Unit.Story
	story.Text.Focus = phrase.Sentence.Span
	if phrase.Template.Empty() {
		if bindings := a.Checker.CheckGeneric(phrase); bindings != nil {
			a.keep(a.Unit.Phrase(phrase, bindings))
		}
		return
	}
	if keyword := a.openingStatement(phrase); keyword != "" {
		story.Text.Report(problems.InlineStatementAsValue, phrase.Template, "This phrase decides something, so its Inform 6 must be "+
			"an expression, but '%s' begins a statement. Put the statements in a routine, and call that.", keyword)
		return
	}
	if use := a.Checker.TrialUse(phrase); use != nil {
		a.keep(a.Unit.Trial(&model.Scope{Result: story.Kinds.Number}, use))
	}
}

// openingStatement gives the keyword of a statement that stands where a phrase promises a value.
func (a Auditor) openingStatement(phrase *model.Phrase) string {
	if phrase.Sort != model.ValuePhrase && phrase.Sort != model.ConditionPhrase {
		return ""
	}
	code, _ := a.Unit.Story.Text.Inform6(phrase.Template.Start)
	code = strings.TrimSpace(code)
	keyword := code[:strings.IndexAny(code+" ", " \t\n(;\"")]
	switch keyword {
	case "print", "print_ret", "new_line", "if", "for", "while", "do", "switch", "objectloop", "return", "rtrue", "rfalse",
		"give", "move", "remove", "style", "font", "spaces", "quit":
		return keyword
	}
	return ""
}

// Everything does what Phrases does, compiles every other phrase, rule,
// adjective and included routine, and warns of phrases that can never be chosen.
func (a Auditor) Everything() {
	story := a.Unit.Story
	for _, phrase := range story.Phrases {
		if !a.covers(phrase.Sentence) {
			continue
		}
		if phrase.IsOrdinary() {
			a.keep(a.Unit.Phrase(phrase, nil))
		}
		if other := phrase.ShadowedBy; other != nil && other.Sentence.Extension == phrase.Sentence.Extension {
			story.Text.Warn(problems.ShadowedPhrase, phrase.Sentence.Span, "This definition can never be used, because another "+
				"with the same wording accepts all the same values and "+
				"takes its place.").Note(other.Sentence.Span, "This is the other.")
		}
	}
	for _, rule := range story.Rules {
		if a.covers(rule.Sentence) {
			a.keep(a.Unit.Rule(rule))
		}
	}
	for _, adjective := range story.Adjectives {
		for _, meaning := range adjective.Meanings {
			if a.covers(meaning.Sentence) && a.Checker.MeaningBody(meaning) != nil {
				a.keep(a.Unit.Meaning(meaning))
			}
		}
	}
	for _, inclusion := range story.Inclusions {
		if a.covers(inclusion.Sentence) && inclusion.Kind == nil && inclusion.Instance == nil {
			a.Routines(i6.Skim(a.Unit.Source(inclusion.Code, false)))
		}
	}
	a.link()
	a.Phrases()
}

// Routines asks for every routine of some Inform 6 to be read, apart from those that its conditions leave out.
func (a Auditor) Routines(files ...*i6.File) {
	for _, file := range files {
		for name := range file.Routines() {
			if a.Unit.Defined(name) {
				a.Unit.Keep(name)
			}
		}
	}
}

func (a Auditor) keep(name *inter.Node) {
	if name.Op == inter.OpName {
		a.Unit.Keep(name.Text)
	}
}

func (a Auditor) link() {
	a.Unit.LinkFurther()
	codegen.Report(a.Unit)
}
