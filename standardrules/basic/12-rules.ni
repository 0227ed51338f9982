Chapter 8 - Rulebooks and Activities

Section 1 - Carrying out Activities

To carry out the (A - activity on nothing) activity: (- CarryOutActivity({A}); -).
To carry out the (A - activity on value of kind K) activity with (val - K): (- CarryOutActivity({A}, {val}); -).
To continue the activity: (- rfalse; -) - in to only.

Section 2 - Advanced Activities

To begin the (A - activity on nothing) activity: (- BeginActivity({A}); -).
To begin the (A - activity on value of kind K) activity with (val - K): (- BeginActivity({A}, {val}); -).
To decide whether handling (A - activity) activity: (- (ForActivity({A}) == 0) -).
To decide whether handling (A - activity on value of kind K) activity with (val - K): (- (ForActivity({A}, {val}) == 0) -).
To end the (A - activity on nothing) activity: (- EndActivity({A}); -).
To end the (A - activity on value of kind K) activity with (val - K): (- EndActivity({A}, {val}); -).
To abandon the (A - activity on nothing) activity: (- AbandonActivity({A}); -).
To abandon the (A - activity on value of kind K) activity with (val - K): (- AbandonActivity({A}); -).

Section 3 - Following Rules

To follow (RL - a rule): (- FollowRulebook({RL}); -).
To follow (RL - value of kind K based rule producing a value) for (V - K): (- FollowRulebook({RL}, {V}, true); -).
To follow (RL - a nothing based rule): (- FollowRulebook({RL}); -).

To decide what K is the (name of kind K) produced by (RL - rule producing a value of kind K):
	(- ProducedBy({RL}, 0, {-strong-kind:K}, {-new:K}) -).
To decide what L is the (name of kind L) produced by (RL - value of kind K based rule producing a value of kind L) for (V - K):
	(- ProducedBy({RL}, {V}, {-strong-kind:L}, {-new:L}) -).
To decide what K is the (name of kind K) produced by (RL - nothing based rule producing a value of kind K):
	(- ProducedBy({RL}, 0, {-strong-kind:K}, {-new:K}) -).

To abide by (RL - a rule): (- if (FollowRulebook({RL})) rtrue; -) - in to only.
To abide by (RL - value of kind K based rule producing a value) for (V - K): (- if (FollowRulebook({RL}, {V}, true)) rtrue; -) - in to only.
To abide by (RL - a nothing based rule): (- if (FollowRulebook({RL})) rtrue; -) - in to only.

Section 4 - Success and Failure

To make no decision: (- rfalse; -) - in to only.
To rule succeeds: (- return RulebookSucceeds(); -) - in to only.
To rule fails: (- return RulebookFails(); -) - in to only.
To rule succeeds with result (val - a value):
	(- return RulebookSucceeds({-weak-kind:rule-return-kind}, {-return-value-from-rule:val}); -) - in to only.
To decide if rule succeeded: (- RulebookSucceeded() -).
To decide if rule failed: (- RulebookFailed() -).
To decide which rulebook outcome is the outcome of the rulebook: (- ResultOfRule() -).
