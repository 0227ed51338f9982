Section - Values

[Most uses of "change" are read as "now". These serve a story that has "change" phrases of its own as well.]

To change (S - storage) to (w - value) (assignment operation): (- {-copy:S:w}; -).
To increment (S - storage) by (w - value) (assignment operation): (- {-copy:S:+w}; -).
To decrement (S - storage) by (w - value) (assignment operation): (- {-copy:S:-w}; -).
To delete (tr - table-reference): (- {-by-reference-blank-out:tr}; -).

Section - Rules

To consider (RL - a rule): (- FollowRulebook({RL}); -).
To consider (RL - value of kind K based rule producing a value) for (V - K): (- FollowRulebook({RL}, {V}, true); -).
To consider (RL - a nothing based rule): (- FollowRulebook({RL}); -).

[Any rule used to be able to apply to an object.]

To consider (RL - a rule) for (V - an object): (- FollowRulebook({RL}, {V}, true); -).
To follow (RL - a rule) for (V - an object): (- FollowRulebook({RL}, {V}, true); -).
To abide by (RL - a rule) for (V - an object): (- if (FollowRulebook({RL}, {V}, true)) rtrue; -) - in to only.

Section - Stages

[A check, carry out or report rule about several actions goes in one of these general rulebooks.]

The check rules are listed before the check stage rule in the specific action-processing rules.
The general carry out stage rule is listed before the carry out stage rule in the specific action-processing rules.
The general report stage rule is listed before the report stage rule in the specific action-processing rules.

This is the general carry out stage rule: follow the carry out rules.

This is the general report stage rule:
	if within the player's sight is true and action keeping silent is false, follow the report rules.

Section - Conditions

To decide whether it is before (T - a time): decide on whether or not the time of day is before T.
To decide whether it is after (T - a time): decide on whether or not the time of day is after T.
To decide whether using (option - a use option): decide on whether or not the option is active.
To decide whether not using (option - a use option): decide on whether or not the option is inactive.

Section - Vehicles

[What holds the player can be removed from play, as a train is between stations. The location stays as it was.]

Include (- Constant PLAYER_MAY_RIDE_OFF_STAGE; -).

Section - Awards

To award (N - a number) point/points: (- score = score + {N}; -).

Section - scoring by default (unless "no scoring|scoring")

Use scoring.

Section - the old endings (if "end the game in|end the game saying|game is over|game is in progress|game ended in|resume the game" unless "died-at-last")

The died-at-last is a truth state that varies.

To end the game in death:
	now died-at-last is true;
	end the story saying "You have died".

To end the game in victory:
	now died-at-last is false;
	end the story finally saying "You have won".

To end the game saying (finale - text):
	now died-at-last is false;
	end the story saying the finale.

To resume the game: resume the story.

To decide whether the game is in progress: decide on whether or not the story has not ended.
To decide whether the game is over: decide on whether or not the story has ended.
To decide whether the game ended in victory: decide on whether or not the story has ended finally.

To decide whether the game ended in death:
	if the story has ended and died-at-last is true, yes;
	no.

Section - the substitution "contents of" (if "[ contents of|[ the contents of|say contents of|say the contents of" unless "to say contents of")

To say contents of (O - an object): list the contents of O, as a sentence.
To say the contents of (O - an object): list the contents of O, as a sentence, using the definite article.

Section - the phrase that sets pronouns from possessions (if "set pronouns from possessions of the player" unless "to set pronouns from possessions")

To set pronouns from possessions of the player:
	repeat with the item running through things had by the player:
		set pronouns from the item.

Section - the test for a missing description (if "goes undescribed by source text" unless "to goes undescribed by source text")

To decide whether (O - an object) goes undescribed by source text: decide on whether or not the description of O is "".

Section - undeclared results, for nib alone (if "with result|result of the rule" unless "rulebook producing")

To rule succeeds with result (val - a value): (- return RulebookSucceeds(VALUE_TY, {val}); -) - in to only.
To rule fails with result (val - a value): (- return RulebookFails(VALUE_TY, {val}); -) - in to only.
To rule succeeds with result (T - a text): (- return RulebookSucceeds(TEXT_TY, {-by-reference:T}); -) - in to only.
To rule fails with result (T - a text): (- return RulebookFails(TEXT_TY, {-by-reference:T}); -) - in to only.
To decide if the/-- result of the rule is (T - a text): (- (ResultIsText() && BlkValueCompare(ResultOfRule(), {-by-reference:T}) == 0) -).
To say the/-- result of the rule: (- if (ResultIsText()) TEXT_TY_Say(ResultOfRule()); else print (name) ResultOfRule(); -).
To decide if rule succeeded with result (val - a value): (- (RulebookSucceeded() && ResultOfRule() == {val}) -).
To decide if rule failed with result (val - a value): (- (RulebookFailed() && ResultOfRule() == {val}) -).
To decide which object is the result of the rule: (- ResultOfRule() -).

Include (-
[ ResultIsText;
	return latest_rule_result-->0 && latest_rule_result-->1 == TEXT_TY;
];
-).

Section - the inventory listing property (if "inventory listing" unless "inventory listing")

A thing has a text called the inventory listing.

For printing the name of a thing (called the item) while taking inventory (this is the inventory listing rule):
	if the inventory listing of the item is "", make no decision;
	say the inventory listing of the item;
	omit contents in listing.

Section - the old Glulx colours (if "glulx color|common color values" unless "glulx color value|table of common color values")

A glulx color value is a kind of value. The glulx color values are defined by the Table of Common Color Values.

Table of Common Color Values
glulx color value	assigned number
g-black	0
g-dark-grey	4473924
g-medium-grey	8947848
g-light-grey	14540253
g-white	16777215

Section - the initially carried property (if "not initially carried|initially carried thing|initially carried things|initially carried ,|initially carried :|initially carried ]|initially carried and|initially carried then|initially carried begin" unless "initially carried")

[Without "either", the first word would be taken for one of certainty.]

A thing can be either initially carried or acquired-later.

First when play begins (this is the note what is initially carried rule):
	now everything carried by the player is initially carried;
	now every initially carried thing is carried by the player.

Section - texts in place of topics (if "the very words" unless "to includes the very words")

To decide whether (S - a snippet) includes the very words (T - a text):
	decide on whether or not " [S] " matches the text " [T] ", case insensitively.

To decide whether (S - a snippet) matches the very words (T - a text):
	decide on whether or not "[S]" exactly matches the text T, case insensitively.

Section - topics in place of texts, for nib alone (if "first wording of")

To say first wording of (T - a topic): (- ({T})(TOPIC_WORDING); -).

Include (-
Constant TOPIC_WORDING = -1;        ! in place of the number of a word

[ MatchTopic lines first count;
	if (first == TOPIC_WORDING) return PrintFirstWording(lines);
	wn = first;
	return ParseByGrammar(lines, count);
];

[ PrintFirstWording line  token;
	for (token = line + LINE_HEADER: token-->0 ~= ENDIT_TOKEN: token = token + TOKEN_SIZE)
		switch (token-->0) {
			PREPOSITION_TT: print (address) token-->1, " ";
			ALTERNATIVES_TT: print (address) (token-->1)-->1, " ";
			GRAMMAR_TT: PrintFirstWording(token-->1);
		}
];
-) replacing "MatchTopic".
