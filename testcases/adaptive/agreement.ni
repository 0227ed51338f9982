The Mill is a room. Some sacks are in the Mill. The hopper is in the Mill. Edith is a woman in the Mill. Tom is a man in the Mill.
To grind is a verb. To creak is a verb. To come is a verb.
The spare count is a number that varies.

To describe (item - a thing):
	say "[The item] [creak]; [they] [aren't] still, [they] [don't] rest, [they] [haven't] stopped and [they] [won't]. [regarding item][They're] proud of [their] work and of [themselves]: [those in the nominative] [might not grind] [those], but [regarding item][possessive] turn [regarding 1][can't come]."

To speak:
	say "[We] [are not] tired. [We]['ve] [our] share; [ours] [regarding 1][are] for [us] [ourselves]. [It's] late and [there's] none. [We] [cannot grind], [we] [could grind], [we] [mustn't grind], [we] [would not go]."

Instead of waiting:
	repeat with item running through things in the Mill:
		describe item;
	speak.

Instead of jumping:
	now the story tense is past tense;
	now the story viewpoint is first person singular;
	describe the sacks;
	describe the player;
	speak;
	now the story tense is future tense;
	now the story viewpoint is third person plural;
	speak;
	now the story tense is perfect tense;
	now the story viewpoint is third person singular;
	speak;
	now the story tense is present tense;
	now the story viewpoint is second person singular.

Instead of thinking:
	say "[The list of people in the Mill] [grind]. [regarding women][They] [grind]. [regarding things][They] [grind]. [spare count][regarding the spare count] [are] spare.";
	if the verb mean means the meaning relation, say "[list of verbs meaning the containment relation].";
	say "[list of modal verbs].";
	say "[negate the verb grind in the past perfect tense from the first person plural].".

First check sleeping (this is the wakeful rule):
	let the hour be 3;
	say "[We] [are] awake at [hour]." (A) instead.

Instead of waving hands:
	say "[wakeful rule response (A)]: [text of the can't take yourself rule response (A)][line break]";
	now the can't take yourself rule response (A) is "Not [the noun]."

Test me with "z / jump / think / sleep / wave / take me".
