package phrases

import (
	"slices"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// readAction reads the rest of a preamble in a rulebook about actions, and gives the rulebook that the rule goes in.
func (r *Reader) readAction(rule *model.Rule, rulebook *model.Rulebook, words lexer.Span) *model.Rulebook {
	text := r.text
	bare := r.buds(words)[0]
	if text.Strict() && text.Is(words.Start, "rule") && !bare.Empty() && !text.IsAny(bare.Start, "when", "while") &&
		!text.IsAny(bare.Start-1, "for", "about", "on") {
		text.LenientFor(leniencies.RuleBeforeAction, words.Take(1), "")
	}
	linked := text.IsAny(words.Start, "of", "for")
	words = bare
	if text.Strict() && (words.Empty() || text.IsAny(words.Start, "when", "while")) && (linked || r.ownRulebook(rulebook) != nil) {
		text.Lenient(leniencies.CheckWithoutAction, rule.Preamble)
	}
	switch {
	case words.Empty():
		return rulebook
	case text.IsAny(words.Start, "when", "while"):
		r.readContext(rule, words.Drop(1))
		return rulebook
	case text.Is(words.Start, "during"):
		text.Report(problems.ScenesBadDuring, words, "'During' is followed by a scene, and '%v' is not one.%v", words.Drop(1), r.lexicon.Guess(words))
		return rulebook
	case text.Is(words.Start, "in") && r.story.Allows(features.RuleInRoom) && r.patterns.Pattern(rule.Scope, words) == nil:
		words = text.Splice(text.LexString("doing something", words), words)
	case text.HasPrefix(words, "in the presence of"):
		text.Report(problems.NonActionInPresenceOf, words, "'In the presence of' can only follow an action. "+
			"Write 'when the player can see %v'.", words.Drop(4))
		return rulebook
	case text.Is(words.Start, "in") && r.patterns.Pattern(rule.Scope, words) == nil:
		text.Report(problems.NonActionIn, words, "'In' can only follow an action. Write 'when the player is %v'.", words)
		return rulebook
	}
	own := r.ownRulebook(rulebook)
	if name, rest, found := text.Cut(words, "rule"); found && own != nil {
		if _, isAction := readings.Find[*model.Action](r.lexicon, name); isAction {
			words = text.Splice(name, r.buds(words.From(rest.Start - 1))[0])
		}
	}
	pattern := r.patterns.RulePattern(rule.Scope, words, own != nil)
	if pattern == nil {
		return rulebook
	}
	r.checker.AcceptCondition(rule.Scope, pattern)
	rule.Action = pattern
	// An action's variables have to be set whoever performs it, so an actor counts only towards the rule's rank.
	if rulebook.Role == model.SettingActionVariables {
		r.measure(rule)
		pattern.ActorSort, pattern.Actor = model.Whoever, nil
	}
	if r.story.Allows(features.GeneralCheckRules) && (len(pattern.Actions) != 1 || len(pattern.Named) > 0) {
		// The old library consults the general check, carry out and report rules.
		own = nil
	}
	if len(pattern.Actions) == 0 || pattern.Except {
		if own != nil {
			text.Warn(problems.MultipleCCR, words, "Each action has its own check, carry out and report rules, and this names "+
				"no one action, so it will never apply. Use a before, instead or after rule.")
		}
		return rulebook
	}
	seeVariables(rule, pattern.Actions[0])
	if own == nil {
		r.checkInWorld(rulebook, pattern)
		return rulebook
	}
	if leading := pattern.Actions[0]; len(pattern.Actions) > 1 && len(pattern.Named) == 0 && len(leading.Nouns) == 0 &&
		text.Equal(words.Take(leading.Words.Len()), leading.Words) {
		text.Warn(problems.MultipleCCR, words, "Each action has its own check, carry out and report rules, so this applies "+
			"only to '%s'. Write one for each, or use a before, instead or after rule.", leading.Name)
	} else if len(pattern.Actions)+len(pattern.Named) > 1 {
		text.Report(problems.MultipleCCR, words, "Each action has its own check, carry out and report rules, so one of "+
			"these cannot be about several. Write one for each, or use a before, instead or after rule.")
		return rulebook
	}
	pattern.ActionKnown = true
	return own(pattern.Actions[0])
}

// checkInWorld reports a rule for an action that never reaches its rulebook.
func (r *Reader) checkInWorld(rulebook *model.Rulebook, pattern *model.ActionPattern) {
	if len(pattern.Actions) == 1 && len(pattern.Named) == 0 && pattern.Actions[0].OutOfWorld && !r.story.Allows(features.MixedActions) &&
		r.text.Matches(rulebook.Words, "before/instead/after") {
		r.text.Report(problems.OOWinIWRulebook, pattern.At, "'%v' is out of world, so before, instead and after rules have no "+
			"effect on it. Use a check, carry out or report rule.", pattern.At)
	}
}

func seeVariables(rule *model.Rule, action *model.Action) {
	if variables := action.Variables; variables != nil && len(variables.Variables) > 0 {
		rule.Scope.Shared = slices.Concat([]*model.VariableSet{variables}, rule.Scope.Shared)
	}
}

// cutOwnAction finds the action in "Check tying it to when ...", where only its full name comes before any condition.
func (r *Reader) cutOwnAction(words lexer.Span) (action *model.Action, context lexer.Span) {
	name, context, _ := r.text.Cut(words, "when", "while")
	if context.Empty() {
		name = words
	}
	action, _ = readings.First[*model.Action](r.lexicon.Entities(name))
	return action, context
}

func (r *Reader) namesOwnRulebook(rulebook *model.Rulebook, words lexer.Span) bool {
	action, _ := r.cutOwnAction(words)
	return action != nil && r.ownRulebook(rulebook) != nil
}

// readOwnRulebook reads a preamble that names one action's own rulebook. It has no action pattern, so its condition is
// read and ranked like that of an every turn rule.
func (r *Reader) readOwnRulebook(rule *model.Rule, general *model.Rulebook, words lexer.Span) *model.Rulebook {
	action, context := r.cutOwnAction(words)
	seeVariables(rule, action)
	rule.PlayerOnly = true
	if !context.Empty() {
		r.readContext(rule, context)
	}
	return r.ownRulebook(general)(action)
}

// ownRulebook gives, for the three rulebooks that each action has its own part of, the way to find that part.
func (r *Reader) ownRulebook(general *model.Rulebook) func(*model.Action) *model.Rulebook {
	names := []string{r.text.FoldedString(general.Words), general.Name}
	switch {
	case slices.Contains(names, "check"):
		return func(action *model.Action) *model.Rulebook { return action.Check }
	case slices.Contains(names, "carry out"):
		return func(action *model.Action) *model.Rulebook { return action.CarryOut }
	case slices.Contains(names, "report"):
		return func(action *model.Action) *model.Rulebook { return action.Report }
	}
	return nil
}
