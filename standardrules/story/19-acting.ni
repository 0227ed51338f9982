Chapter 3 - Actions, activities and rules

Section 1 - Trying actions

To try (S - action): (- {-try-action:S} -).
To silently try (S - action): (- {-try-action-silently:S} -).
To try silently (S - action): (- {-try-action-silently:S} -).
To decide whether the action is not silent: (- (keep_silent == false) -).

Section 2 - Action requirements

To decide whether the action requires a touchable noun: (- ActionRequires(TOUCH_NOUN_ABIT) -).
To decide whether the action requires a touchable second noun: (- ActionRequires(TOUCH_SECOND_ABIT) -).
To decide whether the action requires a carried noun: (- ActionRequires(CARRY_NOUN_ABIT) -).
To decide whether the action requires a carried second noun: (- ActionRequires(CARRY_SECOND_ABIT) -).
To decide whether the action requires light: (- ActionRequires(LIGHT_ABIT) -).

To anonymously abide by (RL - a rule): (- if (BlameRule(FollowRulebook({RL}))) return 2; -) - in to only.
To anonymously abide by (RL - value of kind K based rule producing a value) for (V - K): (- if (BlameRule(FollowRulebook({RL}, {V}, true))) return 2; -) - in to only.
To anonymously abide by (RL - a nothing based rule): (- if (BlameRule(FollowRulebook({RL}))) return 2; -) - in to only.

Section 3 - Stop or continue

To stop the action: (- rtrue; -) - in to only.
To continue the action: (- rfalse; -) - in to only.

Section 4 - Actions as values

To decide what action is the current action: (- STORED_ACTION_TY_Current({-new:action}) -).
To decide what action is the action of (A - action): (- {A} -).
To decide if (act - a action) involves (X - an object): (- STORED_ACTION_TY_Involves({-by-reference:act}, {X}) -).
To decide what action name is the action name part of (act - a action): (- STORED_ACTION_TY_Part({-by-reference:act}, STORA_ACTION_F) -).
To decide what object is the noun part of (act - a action): (- STORED_ACTION_TY_Part({-by-reference:act}, STORA_NOUN_F) -).
To decide what object is the second noun part of (act - a action): (- STORED_ACTION_TY_Part({-by-reference:act}, STORA_SECOND_F) -).
To decide what object is the actor part of (act - a action): (- STORED_ACTION_TY_Part({-by-reference:act}, STORA_ACTOR_F) -).
