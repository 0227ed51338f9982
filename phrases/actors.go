package phrases

import "nib/model"

// An action's own rulebooks are followed whoever acts, so it is each rule that decides whose actions it is about.
// Where its preamble does not say, that depends on how it is listed.

// confineActor fits a rule to one action's rulebook. With no action in its preamble it is kept to the player; otherwise
// it takes that action for the one that it names.
func confineActor(rule *model.Rule, rulebook *model.Rulebook) {
	switch {
	case rulebook.Action == nil:
	case rule.Action == nil:
		rule.PlayerOnly = true
	case !rule.Action.Except:
		rule.Action.ActionKnown = true
	}
}

// inheritActors lets a rule apply to everyone, if the one that it is listed instead of did.
func inheritActors(rule, replaced *model.Rule) {
	pattern := replaced.Action
	if replaced.Routine == "" && (pattern == nil || !pattern.ActionKnown || pattern.ActorSort != model.AnyActor) {
		return
	}
	rule.PlayerOnly = false
	if rule.Action != nil && rule.Action.ActorSort == model.ThePlayer {
		rule.Action.ActorSort = model.Whoever
	}
}
