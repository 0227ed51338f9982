Section 7 - Standard actions which are checked but then do nothing unless rules intervene

Waiting is an action applying to nothing.
The waiting action translates into Inter as "Wait".

Report an actor waiting (this is the standard report waiting rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Time [pass]." (A);
	otherwise:
		say "[The actor] [wait]." (B).

Touching is an action applying to one thing.
The touching action translates into Inter as "Touch".

Report an actor touching (this is the report touching yourself rule):
	if the noun is the actor:
		if the actor is the player, say "[We] [achieve] nothing by this." (A);
		otherwise say "[The actor] [touch] [themselves]." (B);
		stop the action.

Report an actor touching (this is the report touching other people rule):
	if the noun is not a person:
		continue the action;
	otherwise if the actor is the player:
		say "[The noun] [might not like] that." (A);
	otherwise if the noun is the player:
		say "[The actor] [touch] [us]." (B);
	otherwise:
		say "[The actor] [touch] [the noun]." (C);
	stop the action.

Report an actor touching (this is the report touching things rule):
	if the actor is the player, say "[We] [feel] nothing unexpected." (A);
	otherwise say "[The actor] [touch] [the noun]." (B).

Waving is an action applying to one thing.
The waving action translates into Inter as "Wave".

Check an actor waving (this is the can't wave what's not held rule):
	if the holder of the noun is not the actor:
		if the actor is the player, say "But [we] [aren't] holding [regarding the noun][those]." (A);
		stop the action.

Report an actor waving (this is the report waving things rule):
	if the actor is the player, say "[We] [wave] [the noun]." (A);
	otherwise say "[The actor] [wave] [the noun]." (B).

Pulling is an action applying to one thing.
The pulling action translates into Inter as "Pull".

Check an actor pulling (this is the can't pull what's fixed in place rule):
	if the noun is fixed in place:
		if the actor is the player, say "[regarding the noun][They] [are] fixed in place." (A);
		stop the action.

Check an actor pulling (this is the can't pull scenery rule):
	if the noun is scenery:
		if the actor is the player, say "[We] [are] unable to." (A);
		stop the action.

Check an actor pulling (this is the can't pull people rule):
	if the noun is a person:
		if the actor is the player, say "[The noun] [might not like] that." (A);
		stop the action.

Report an actor pulling (this is the report pulling rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Nothing obvious [happen]." (A);
	otherwise:
		say "[The actor] [pull] [the noun]." (B).

Pushing is an action applying to one thing.
The pushing action translates into Inter as "Push".

Check an actor pushing something (this is the can't push what's fixed in place rule):
	if the noun is fixed in place:
		if the actor is the player, say "[regarding the noun][They] [are] fixed in place." (A);
		stop the action.

Check an actor pushing something (this is the can't push scenery rule):
	if the noun is scenery:
		if the actor is the player, say "[We] [are] unable to." (A);
		stop the action.

Check an actor pushing something (this is the can't push people rule):
	if the noun is a person:
		if the actor is the player, say "[The noun] [might not like] that." (A);
		stop the action.

Report an actor pushing something (this is the report pushing rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Nothing obvious [happen]." (A);
	otherwise:
		say "[The actor] [push] [the noun]." (B).

Turning is an action applying to one thing.
The turning action translates into Inter as "Turn".

Check an actor turning (this is the can't turn what's fixed in place rule):
	if the noun is fixed in place:
		if the actor is the player, say "[regarding the noun][They] [are] fixed in place." (A);
		stop the action.

Check an actor turning (this is the can't turn scenery rule):
	if the noun is scenery:
		if the actor is the player, say "[We] [are] unable to." (A);
		stop the action.

Check an actor turning (this is the can't turn people rule):
	if the noun is a person:
		if the actor is the player, say "[The noun] [might not like] that." (A);
		stop the action.

Report an actor turning (this is the report turning rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Nothing obvious [happen]." (A);
	otherwise:
		say "[The actor] [turn] [the noun]." (B).

Pushing it to is an action applying to one thing and one visible thing.
The pushing it to action translates into Inter as "PushDir".

Check an actor pushing something to (this is the can't push unpushable things rule):
	if the noun is not pushable between rooms:
		if the actor is the player, say "[The noun] [cannot] be pushed from place to place." (A);
		stop the action.

Check an actor pushing something to (this is the can't push to non-directions rule):
	if the second noun is not a direction:
		if the actor is the player, say "[regarding the noun][They] [aren't] a direction." (A);
		stop the action.

Check an actor pushing something to (this is the can't push vertically rule):
	if the second noun is up or the second noun is down:
		if the actor is the player, say "[The noun] [cannot] be pushed up or down." (A);
		stop the action.

Check an actor pushing something to (this is the can't push from within rule):
	if the noun encloses the actor:
		if the actor is the player, say "[The noun] [cannot] be pushed from here." (A);
		stop the action.

Check an actor pushing something to (this is the standard pushing in directions rule):
	convert to special going-with-push action.

Check an actor pushing something to (this is the block pushing in directions rule):
	if the actor is the player, say "[The noun] [cannot] be pushed from place to place." (A);
	stop the action.

Squeezing is an action applying to one thing.
The squeezing action translates into Inter as "Squeeze".

Check an actor squeezing (this is the innuendo about squeezing people rule):
	if the noun is a person:
		if the actor is the player, say "[The noun] [might not like] that." (A);
		stop the action.

Report an actor squeezing (this is the report squeezing rule):
	if the actor is the player, say "[We] [achieve] nothing by this." (A);
	otherwise say "[The actor] [squeeze] [the noun]." (B).

Section 8 - Standard actions which always do nothing unless rules intervene

Saying yes is an action applying to nothing.
The saying yes action translates into Inter as "Yes".

Check an actor saying yes (this is the block saying yes rule):
	if the actor is the player, say "That was a rhetorical question." (A);
	stop the action.

Saying no is an action applying to nothing.
The saying no action translates into Inter as "No".

Check an actor saying no (this is the block saying no rule):
	if the actor is the player, say "That was a rhetorical question." (A);
	stop the action.

Burning is an action applying to one thing.
The burning action translates into Inter as "Burn".

Check an actor burning (this is the block burning rule):
	if the actor is the player, say "This dangerous act [would achieve] little." (A);
	stop the action.

Waking up is an action applying to nothing.
The waking up action translates into Inter as "Wake".

Check an actor waking up (this is the block waking up rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "The dreadful truth [are], this [are not] a dream." (A);
	stop the action.

Thinking is an action applying to nothing.
The thinking action translates into Inter as "Think".

Check an actor thinking (this is the block thinking rule):
	if the actor is the player, say "What a good idea." (A);
	stop the action.

Smelling is an action applying to nothing or one thing.
The smelling action translates into Inter as "Smell".

Report an actor smelling (this is the report smelling rule):
	if the actor is the player, say "[We] [smell] nothing unexpected." (A);
	otherwise say "[The actor] [sniff]." (B).

Listening to is an action applying to nothing or one thing and abbreviable.
The listening to action translates into Inter as "Listen".

Report an actor listening to (this is the report listening rule):
	if the actor is the player, say "[We] [hear] nothing unexpected." (A);
	otherwise say "[The actor] [listen]." (B).

Tasting is an action applying to one thing.
The tasting action translates into Inter as "Taste".

Report an actor tasting (this is the report tasting rule):
	if the actor is the player, say "[We] [taste] nothing unexpected." (A);
	otherwise say "[The actor] [taste] [the noun]." (B).

Cutting is an action applying to one thing.
The cutting action translates into Inter as "Cut".

Check an actor cutting (this is the block cutting rule):
	if the actor is the player, say "Cutting [regarding the noun][them] up [would achieve] little." (A);
	stop the action.

Jumping is an action applying to nothing.
The jumping action translates into Inter as "Jump".

Report an actor jumping (this is the report jumping rule):
	if the actor is the player, say "[We] [jump] on the spot." (A);
	otherwise say "[The actor] [jump] on the spot." (B).

Tying it to is an action applying to two things.
The tying it to action translates into Inter as "Tie".

Check an actor tying something to (this is the block tying rule):
	if the actor is the player, say "[We] [would achieve] nothing by this." (A);
	stop the action.

Drinking is an action applying to one thing.
The drinking action translates into Inter as "Drink".

Check an actor drinking (this is the block drinking rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "[There's] nothing suitable to drink here." (A);
	stop the action.

Saying sorry is an action applying to nothing.
The saying sorry action translates into Inter as "Sorry".

Check an actor saying sorry (this is the block saying sorry rule):
	if the actor is the player, say "Oh, don't [if American dialect option is active]apologize[otherwise]apologise[end if]." (A);
	stop the action.

Swinging is an action applying to one thing.
The swinging action translates into Inter as "Swing".

Check an actor swinging (this is the block swinging rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "[There's] nothing sensible to swing here." (A);
	stop the action.

Rubbing is an action applying to one thing.
The rubbing action translates into Inter as "Rub".

Check an actor rubbing (this is the can't rub another person rule):
	if the noun is a person and the noun is not the actor:
		if the actor is the player, say "[The noun] [might not like] that." (A);
		stop the action.

Report an actor rubbing (this is the report rubbing rule):
	if the actor is the player, say "[We] [rub] [the noun]." (A);
	otherwise say "[The actor] [rub] [the noun]." (B).

Setting it to is an action applying to one thing and one topic.
The setting it to action translates into Inter as "SetTo".

Check an actor setting something to (this is the block setting it to rule):
	if the actor is the player, say "No, [we] [can't set] [regarding the noun][those] to anything." (A);
	stop the action.

Waving hands is an action applying to nothing.
The waving hands action translates into Inter as "WaveHands".

Report an actor waving hands (this is the report waving hands rule):
	if the actor is the player, say "[We] [wave]." (A);
	otherwise say "[The actor] [wave]." (B).

Buying is an action applying to one thing.
The buying action translates into Inter as "Buy".

Check an actor buying (this is the block buying rule):
	if the actor is the player:
		now the prior named object is nothing;
		say "Nothing [are] on sale." (A);
	stop the action.

Climbing is an action applying to one thing.
The climbing action translates into Inter as "Climb".

Check an actor climbing (this is the block climbing rule):
	if the actor is the player, say "Little [are] to be achieved by that." (A);
	stop the action.

Sleeping is an action applying to nothing.
The sleeping action translates into Inter as "Sleep".

Check an actor sleeping (this is the block sleeping rule):
	if the actor is the player, say "[We] [aren't] feeling especially drowsy." (A);
	stop the action.
