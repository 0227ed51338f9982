package phrases

import "nib/model"

// An action's own rulebooks are followed whoever acts, so it is each rule that decides whose actions it is about.
// Where its preamble does not say, that depends on how it is listed.

// confineActor keeps a rule with no action in its preamble to the player, if it is listed in one action's rulebook.
func confineActor(rule *model.Rule, rulebook *model.Rulebook) {
	if rulebook.Action != nil && rule.Action == nil {
		rule.PlayerOnly = true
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
