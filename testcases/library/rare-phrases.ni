"Rare Phrases"

The Mill is a room. "Flour hangs in the air." The Cellar is a dark room below the Mill. The Lane is east of the Mill.
The cart is an enterable supporter in the Mill. The sack is an open container on the cart. The bun is in the sack.
The handle is part of the cart. The knob is part of the handle. The cupboard is a closed openable enterable container in the Mill.
A tool is a kind of thing. The awl and the file are tools carried by the player. Some oats are in the sack.
The hum is a backdrop. The wheel is a device in the Lane.
Grinding is a scene. Grinding begins when the wheel is switched on. Grinding ends when the wheel is switched off.

Table of Loads
load	place
2	"barn"
--	--
5	"loft"

Rubbing it against is an action applying to one thing and one carried thing and requiring light.
Understand "scrape [something] with [something]" as rubbing it against.
Report rubbing it against:
	if the action requires a carried second noun, say "Carried.";
	if the action requires a carried noun, say "Both carried.";
	if the action requires light, say "Lit.";
	if the action is not silent, say "Aloud.";
	say "[second noun part of the current action], by [actor part of the current action]."

Instead of touching something: convert to the examining action on the noun.
Instead of waving something: convert to request of the player to perform the rubbing it against action with the cart and the noun.
Before dropping something when the I6 parser is running multiple actions: say "(one of several) [run paragraph on]".

Instead of thinking:
	repeat through the Table of Loads in reverse order:
		say "[load entry] in the [place entry].";
	let T be "one, two; three";
	replace unpunctuated word number 2 in T with "2";
	say "[T].";
	say "[regarding the oats][if the prior naming context is plural]Plural[end if]; [regarding the bun][unless the prior naming context is plural]singular[end if].";
	say "[It] [are] cold [here] [now], and [there] [are] no fire.";
	now the story tense is past tense;
	say "[There] [are] no fire [here], and [it] [are] cold [now].";
	now the story tense is present tense;
	say "Core: [component parts core of the knob]. Ancestor: [common ancestor of the bun with the knob].";
	say "Holder: [not-counting-parts holder of the knob]. Seen from: [visibility-holder of the bun]. Reach: [touchability ceiling of the bun].";
	calculate visibility ceiling at low level;
	say "Ceiling: [visibility ceiling calculated], [visibility ceiling count calculated].";
	if Grinding has not happened, say "Not yet.";
	if the player's command does not match "jump", say "No jump.";
	if set to unabbreviated room descriptions, say "Verbose.";
	unless the story has ended, say "Going on.";
	print the location's description.

Definition: a thing is baked if it is the bun or it is the cart or it is the sack.
Instead of jumping:
	filter list recursion to baked things;
	list the contents of the Mill, as a sentence, including contents;
	unfilter list recursion;
	say ".";
	list the contents of the cart, as a sentence, including contents, tersely;
	say "."

Before listing contents: group tools together giving articles.
After choosing notable locale objects when the wheel is switched on: set the locale priority of the cupboard to 0.

Instead of waiting:
	move the hum backdrop to all lighted rooms;
	now the Cellar is lighted;
	now the Mill is dark;
	update backdrop positions;
	unless the hum is in the Mill, say "The hum has gone.";
	now the Mill is lighted;
	now the wheel is switched on;
	surreptitiously move the player to the Lane during going;
	now the location is the Lane;
	surreptitiously reckon darkness;
	produce a room description with going spacing conventions.

Instead of sleeping:
	end the story finally saying "Asleep";
	if the story has ended and the story has ended finally, say "Over for good.";
	resume the story;
	if the story has not ended, say "Or not.";
	say "[the complete list of extension credits]".

Test me with "think / jump / i / scrape cart with awl / touch bun / wave awl / drop all / z / w / sleep".
