Section - procedural rules, for nib alone (if "procedural rule|procedural rules|ignore the|reinstate the|substitute the|reject the result of" unless "procedural|procedural rules")

Procedural is a rulebook.
The procedural rulebook translates into Inter as "PROCEDURAL_RB".

To ignore (RL - a rule): (- ChangeRule(RULE_IGNORED, {RL}, true); -).
To reinstate (RL - a rule): (- ChangeRule(RULE_IGNORED, {RL}, false); -).
To reject the result of (RL - a rule): (- ChangeRule(RULE_OVERRULED, {RL}, true); -).
To accept the result of (RL - a rule): (- ChangeRule(RULE_OVERRULED, {RL}, false); -).
To substitute (RL1 - a rule) for (RL2 - a rule): (- ChangeRule(RULE_SUBSTITUTED, {RL2}, {RL1}); -).
To restore the original (RL - a rule): (- ChangeRule(RULE_SUBSTITUTED, {RL}, 0); -).
To move (RL1 - a rule) to before (RL2 - a rule): (- MoveRule(RULE_PRECEDED, {RL1}, {RL2}); -).
To move (RL1 - a rule) to after (RL2 - a rule): (- MoveRule(RULE_FOLLOWED, {RL1}, {RL2}); -).

[The procedural rules are followed afresh for each action and each stage of play. The changes that they make are kept
on a stack, of which only the top frame counts, and the latest change to a rule wins.]

Include (-
Constant RULE_IGNORED = 1;
Constant RULE_OVERRULED = 2;
Constant RULE_SUBSTITUTED = 3;
Constant RULE_MOVED = 4;
Constant RULE_PRECEDED = 5;
Constant RULE_FOLLOWED = 6;

Constant RULE_CHANGES_ROOM = 1500;
Array RuleChanges --> RULE_CHANGES_ROOM;
Global rule_changes_top;
Global rule_changes_frame;
Global choosing_procedure;

[ ChangeRule change rule detail;
	if (rule_changes_top + 3 > RULE_CHANGES_ROOM) {
		print "^*** Too many procedural changes are in force at once. ***^";
		return;
	}
	RuleChanges-->rule_changes_top = change;
	RuleChanges-->(rule_changes_top + 1) = rule;
	RuleChanges-->(rule_changes_top + 2) = detail;
	rule_changes_top = rule_changes_top + 3;
];

[ MoveRule side rule landmark;
	ChangeRule(RULE_MOVED, rule, true);
	ChangeRule(side, landmark, rule);
];

[ LatestRuleChange change rule  at changed;
	for (at = rule_changes_top - 3: at >= rule_changes_frame: at = at - 3) {
		if (RuleChanges-->at ~= change) continue;
		changed = RuleChanges-->(at + 1);
		! A rulebook is known here by its entries.
		if (changed >= 0 && changed < NUMBER_RULEBOOKS_CREATED) changed = Rulebooks-->changed;
		if (changed == rule) return RuleChanges-->(at + 2);
	}
	rfalse;
];

[ FollowMovedRules side landmark  at decider;
	for (at = rule_changes_frame: at < rule_changes_top: at = at + 3) {
		if (RuleChanges-->at ~= side || RuleChanges-->(at + 1) ~= landmark) continue;
		if (say__p && side == RULE_FOLLOWED) RulebookParBreak();
		decider = FollowChangedRule(RuleChanges-->(at + 2));
		if (decider) return decider;
		if (say__p && side == RULE_PRECEDED) RulebookParBreak();
	}
	rfalse;
];

[ FollowChangedRule rule  substitute decider;
	decider = FollowMovedRules(RULE_PRECEDED, rule);
	if (decider) return decider;
	if (LatestRuleChange(RULE_IGNORED, rule) == false) {
		substitute = LatestRuleChange(RULE_SUBSTITUTED, rule);
		if (substitute == 0) decider = CallRule(rule);
		else if (substitute >= 0 && substitute < NUMBER_RULEBOOKS_CREATED) decider = FollowRulebook(substitute, parameter_value);
		else decider = CallRule(substitute);
		if (decider && LatestRuleChange(RULE_OVERRULED, rule) == false) return decider;
		latest_rule_result-->0 = RS_NEITHER;
	}
	return FollowMovedRules(RULE_FOLLOWED, rule);
];

[ CallRule rule  verdict;
	#Ifdef DEBUG;
	if (debug_rules) TraceForeignRule(rule);
	#Endif;
	verdict = rule();
	if (verdict == RULE_DELEGATED) return reason_the_action_failed;
	if (verdict) return rule;
	rfalse;
];

[ FollowEachEntry entry no_breaks  ending decider;
	ending = deadflag;
	for (entry = entry + WORDSIZE: : ) {
		latest_rule_result-->0 = RS_NEITHER;
		if (entry-->0 == KEYED_RULES) {
			decider = FollowKeyedRules(entry + 2*WORDSIZE, entry-->1, no_breaks);
			entry = entry + WORDSIZE + (entry-->1)*2*WORDSIZE;
		} else decider = FollowRule(entry-->0);
		entry = entry + WORDSIZE;
		if (decider || entry-->0 == 0 || deadflag ~= ending) return decider;
		if (say__p && no_breaks == false) RulebookParBreak();
	}
];
-).

Include (-
[ FollowRule rule;
	if (rule_changes_top == rule_changes_frame) return CallRule(rule);
	if (LatestRuleChange(RULE_MOVED, rule)) rfalse;
	return FollowChangedRule(rule);
];
-) replacing "FollowRule".

Include (-
[ FollowEntries entries no_breaks  former_frame decider;
	former_frame = rule_changes_frame;
	if (choosing_procedure || entries ~= Rulebooks-->(+ action-processing rules +) or Rulebooks-->(+ turn sequence rules +) or
		Rulebooks-->(+ startup rules +) or Rulebooks-->(+ shutdown rules +) or Rulebooks-->(+ every turn rules +) or
		Rulebooks-->(+ scene changing rules +) or Rulebooks-->(+ when play begins rules +)) {
		if (LatestRuleChange(RULE_IGNORED, entries)) rfalse;
		return FollowEachEntry(entries, no_breaks);
	}
	rule_changes_frame = rule_changes_top;
	choosing_procedure = true;
	FollowRulebook(PROCEDURAL_RB, parameter_value, true);
	choosing_procedure = false;
	if (LatestRuleChange(RULE_IGNORED, entries) == false) decider = FollowEachEntry(entries, no_breaks);
	rule_changes_top = rule_changes_frame;
	rule_changes_frame = former_frame;
	return decider;
];
-) replacing "FollowEntries".
