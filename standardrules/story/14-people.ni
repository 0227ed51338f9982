Section 6 - Standard actions concerning other people

Giving it to is an action applying to one carried thing and one thing.
The giving it to action translates into Inter as "Give".

Check an actor giving something to (this is the can't give what you haven't got rule):
	if the holder of the noun is not the actor:
		if the actor is the player, say "[We] [aren't] holding [the noun]." (A);
		stop the action.

Check an actor giving something to (this is the can't give to yourself rule):
	if the second noun is the actor:
		if the actor is the player, say "[We] [can't give] [the noun] to [ourselves]." (A);
		stop the action.

Check an actor giving something to (this is the can't give to a non-person rule):
	if the second noun is not a person:
		if the actor is the player, say "[The second noun] [aren't] able to receive things." (A);
		stop the action.

Check an actor giving something to (this is the can't give clothes being worn rule):
	if the actor wears the noun:
		say "(first taking [the noun] off)[command clarification break]" (A);
		silently try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor giving something to (this is the block giving rule):
	if the actor is the player, say "[The second noun] [don't] seem interested." (A);
	stop the action.

Check an actor giving something to (this is the can't exceed carrying capacity when giving rule):
	if the number of things carried by the second noun is at least the carrying capacity of the second noun:
		if the actor is the player, say "[The second noun] [are] carrying too many things already." (A);
		stop the action.

Carry out an actor giving something to (this is the standard giving rule):
	move the noun to the second noun.

Report an actor giving something to (this is the standard report giving rule):
	if the actor is the player:
		say "[We] [give] [the noun] to [the second noun]." (A);
	otherwise if the second noun is the player:
		say "[The actor] [give] [the noun] to [us]." (B);
	otherwise:
		say "[The actor] [give] [the noun] to [the second noun]." (C).

Showing it to is an action applying to one carried thing and one visible thing.
The showing it to action translates into Inter as "Show".

Check an actor showing something to (this is the can't show what you haven't got rule):
	if the holder of the noun is not the actor:
		if the actor is the player, say "[We] [aren't] holding [the noun]." (A);
		stop the action.

Check an actor showing something to (this is the convert show to yourself to examine rule):
	if the second noun is the actor, convert to the examining action on the noun.

Check an actor showing something to (this is the block showing rule):
	if the actor is the player, say "[The second noun] [are] unimpressed." (A);
	stop the action.

Waking is an action applying to one thing.
The waking action translates into Inter as "WakeOther".

Check an actor waking (this is the block waking rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "That [seem] unnecessary." (A);
	stop the action.

Throwing it at is an action applying to one carried thing and one visible thing.
The throwing it at action translates into Inter as "ThrowAt".

Check an actor throwing something at (this is the implicitly remove thrown clothing rule):
	if the actor wears the noun:
		say "(first taking [the noun] off)[command clarification break]" (A);
		silently try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor throwing something at (this is the futile to throw things at inanimate objects rule):
	if the second noun is not a person:
		if the actor is the player, say "Futile." (A);
		stop the action.

Check an actor throwing something at (this is the block throwing at rule):
	if the actor is the player, say "[We] [lack] the nerve when it [if story tense is the past tense]came[otherwise]comes[end if] to the crucial moment." (A);
	stop the action.

Attacking is an action applying to one thing.
The attacking action translates into Inter as "Attack".

Check an actor attacking (this is the block attacking rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Violence [aren't] the answer to this one." (A);
	stop the action.

Kissing is an action applying to one thing.
The kissing action translates into Inter as "Kiss".

Check an actor kissing (this is the kissing yourself rule):
	if the noun is the actor:
		if the actor is the player, say "[We] [don't] get much from that." (A);
		stop the action.

Check an actor kissing (this is the block kissing rule):
	if the actor is the player, say "[The noun] [might not] like that." (A);
	stop the action.

Answering it that is an action applying to one thing and one topic.
The answering it that action translates into Inter as "Answer".

Report an actor answering something that (this is the block answering rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "[There] [are] no reply." (A);
	stop the action.

Telling it about is an action applying to one thing and one topic.
The telling it about action translates into Inter as "Tell".

Check an actor telling something about (this is the telling yourself rule):
	if the noun is the actor:
		if the actor is the player, say "[We] [talk] to [ourselves] a while." (A);
		stop the action.

Report an actor telling something about (this is the block telling rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "This [provoke] no reaction." (A);
	stop the action.

Asking it about is an action applying to one thing and one topic.
The asking it about action translates into Inter as "Ask".

Report an actor asking something about (this is the block asking rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "[There] [are] no reply." (A);
	stop the action.

Asking it for is an action applying to two things.
The asking it for action translates into Inter as "AskFor".

Check an actor asking something for (this is the asking yourself for something rule):
	if the actor is the player and the noun is the player:
		try taking inventory;
		stop the action.

Check an actor asking something for (this is the translate asking for to giving rule):
	convert to request of the noun to perform giving it to action with the second noun and the actor.
