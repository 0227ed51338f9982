Section 4 - Action processing

The basic visibility rule translates into Inter as "BASIC_VISIBILITY_R" with
	"[It] [are] pitch dark, and [we] [can't see] a thing." (A).
The basic accessibility rule translates into Inter as "BASIC_ACCESSIBILITY_R" with
	"You must name something more substantial." (A).
The carrying requirements rule translates into Inter as "CARRYING_REQUIREMENTS_R".
The requested actions require persuasion rule translates into Inter as "REQUESTED_ACTIONS_REQUIRE_R" with
	"[The noun] [have] better things to do." (A).
The carry out requested actions rule translates into Inter as "CARRY_OUT_REQUESTED_ACTIONS_R" with
	"[The noun] [are] unable to do that." (A).
The descend to specific action-processing rule translates into Inter as "DESCEND_TO_SPECIFIC_ACTION_R".

This is the announce items from multiple object lists rule:
	if the current item from the multiple object list is not nothing:
		say "[current item from the multiple object list]: [run paragraph on]" (A).

This is the set pronouns from items from multiple object lists rule:
	if the current item from the multiple object list is not nothing:
		set pronouns from the current item from the multiple object list.

This is the before stage rule:
	abide by the before rules.

This is the instead stage rule:
	abide by the instead rules.

This is the end action-processing in success rule:
	rule succeeds.

The before stage rule is listed first in the action-processing rulebook.
The set pronouns from items from multiple object lists rule is listed first in the action-processing rulebook.
The announce items from multiple object lists rule is listed first in the action-processing rulebook.
The basic visibility rule is listed in the action-processing rulebook.
The basic accessibility rule is listed in the action-processing rulebook.
The carrying requirements rule is listed in the action-processing rulebook.
The instead stage rule is listed last in the action-processing rulebook.
The requested actions require persuasion rule is listed last in the action-processing rulebook.
The carry out requested actions rule is listed last in the action-processing rulebook.
The descend to specific action-processing rule is listed last in the action-processing rulebook.
The end action-processing in success rule is listed last in the action-processing rulebook.

A specific action-processing rule (this is the work out details of specific action rule):
	now action in world is whether or not the-action-is-in-world;
	now action keeping silent is whether or not the-action-is-silent;
	now the specific check rulebook is the-action-stage 0;
	now the specific carry out rulebook is the-action-stage 1;
	now the specific report rulebook is the-action-stage 2.

The work out details of specific action rule is listed first in the specific action-processing rulebook.

A specific action-processing rule (this is the investigate player's awareness before action rule):
	follow the player's action awareness rules;
	now within the player's sight is whether or not rule succeeded.

A specific action-processing rule (this is the check stage rule):
	anonymously abide by the specific check rulebook.

A specific action-processing rule (this is the carry out stage rule):
	follow the specific carry out rulebook.

A specific action-processing rule (this is the after stage rule):
	if action in world is true, abide by the after rules.

A specific action-processing rule (this is the investigate player's awareness after action rule):
	if within the player's sight is false:
		follow the player's action awareness rules;
		now within the player's sight is whether or not rule succeeded.

A specific action-processing rule (this is the report stage rule):
	if within the player's sight is true and action keeping silent is false:
		follow the specific report rulebook.

The last specific action-processing rule:
	rule succeeds.

A player's action awareness rule (this is the player aware of his own actions rule):
	if the actor is the player, rule succeeds.

A player's action awareness rule (this is the player aware of actions by visible actors rule):
	if the actor is not the player and the player can see the actor, rule succeeds.

A player's action awareness rule (this is the player aware of actions on visible nouns rule):
	if the-noun-is-an-object and the noun is a thing and the player can see the noun, rule succeeds.

A player's action awareness rule (this is the player aware of actions on visible second nouns rule):
	if the-second-noun-is-an-object and the second noun is a thing and the player can see the second noun, rule succeeds.

Section 5 - Accessibility

The access through barriers rule translates into Inter as "ACCESS_THROUGH_BARRIERS_R" with
	"[regarding the noun][Those] [aren't] available." (A).
The can't reach inside rooms rule translates into Inter as "CANT_REACH_INSIDE_ROOMS_R" with
	"[We] [can't] reach into [the noun]." (A).
The can't reach inside closed containers rule translates into Inter as "CANT_REACH_INSIDE_CLOSED_R" with
	"[The noun] [aren't] open." (A).
The can't reach outside closed containers rule translates into Inter as "CANT_REACH_OUTSIDE_CLOSED_R" with
	"[The noun] [aren't] open." (A).

The access through barriers rule is listed last in the accessibility rulebook.
The can't reach inside rooms rule is listed last in the reaching inside rulebook.
The can't reach inside closed containers rule is listed last in the reaching inside rulebook.
The can't reach outside closed containers rule is listed last in the reaching outside rulebook.

The last visibility rule (this is the can't act in the dark rule):
	if in darkness, rule succeeds.

Does the player mean taking something which is carried by the player (this is the very unlikely to mean taking what's already carried rule):
	it is very unlikely.

Section 6 - Adjectival definitions

A scene can be recurring or non-recurring. A scene is usually non-recurring.
The Entire Game is recurring.

Section 7 - Scene descriptions

A scene has a text called description.

When a scene (called the event) begins (this is the scene description text rule):
	if the description of the event is not "":
		say "[description of the event][paragraph break]".
