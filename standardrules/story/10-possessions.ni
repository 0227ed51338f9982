Part Five - Actions

Section 1 - Verbs needed for adaptive text

To achieve is a verb.
To appreciate is a verb.
To arrive is a verb.
To care is a verb.
To close is a verb.
To die is a verb.
To discover is a verb.
To drop is a verb.
To eat is a verb.
To feel is a verb.
To find is a verb.
To get is a verb.
To give is a verb.
To go is a verb.
To happen is a verb.
To hear is a verb.
To jump is a verb.
To lack is a verb.
To lead is a verb.
To like is a verb.
To listen is a verb.
To lock is a verb.
To look is a verb.
To need is a verb.
To open is a verb.
To pass is a verb.
To pick is a verb.
To provoke is a verb.
To pull is a verb.
To push is a verb.
To put is a verb.
To rub is a verb.
To say is a verb.
To search is a verb.
To see is a verb.
To seem is a verb.
To set is a verb.
To smell is a verb.
To sniff is a verb.
To squeeze is a verb.
To switch is a verb.
To take is a verb.
To talk is a verb.
To taste is a verb.
To touch is a verb.
To turn is a verb.
To wait is a verb.
To wave is a verb.
To win is a verb.

Section 2 - Standard actions concerning the actor's possessions

Taking inventory is an action applying to nothing.
The taking inventory action translates into Inter as "Inv".

Carry out taking inventory (this is the print empty inventory rule):
	if the first thing held by the player is nothing:
		say "[We] [are] carrying nothing." (A);
		stop the action.

Carry out taking inventory (this is the print standard inventory rule):
	say "[We] [are] carrying:[line break]" (A);
	list the contents of the player, with newlines, indented, including contents, giving inventory information, with extra indentation.

Report an actor taking inventory (this is the report other people taking inventory rule):
	if the actor is not the player, say "[The actor] [look] through [their] possessions." (A).

Taking is an action applying to one thing.
The taking action translates into Inter as "Take".

Check an actor taking (this is the can't take yourself rule):
	if the noun is the actor:
		if the actor is the player, say "[We] [are] always self-possessed." (A);
		stop the action.

Check an actor taking (this is the can't take other people rule):
	if the noun is a person:
		if the actor is the player, say "I don't suppose [the noun] [would care] for that." (A);
		stop the action.

Check an actor taking (this is the can't take component parts rule):
	if the noun is part of something (called the whole):
		if the actor is the player, say "[regarding the noun][Those] [seem] to be a part of [the whole]." (A);
		stop the action.

Check an actor taking (this is the can't take people's possessions rule):
	let the shared holder be the common ancestor of the actor with the noun;
	let the owner be the not-counting-parts holder of the noun;
	while the owner is not nothing and the owner is not the shared holder:
		if the owner is a person:
			if the actor is the player, say "[regarding the noun][Those] [seem] to belong to [the owner]." (A);
			stop the action;
		now the owner is the not-counting-parts holder of the owner.

Check an actor taking (this is the can't take items out of play rule):
	let the outermost be the noun;
	while the outermost is not nothing and the outermost is not a room:
		now the outermost is the not-counting-parts holder of the outermost;
	if the outermost is not a room:
		if the actor is the player, say "[regarding the noun][Those] [aren't] available." (A);
		stop the action.

Check an actor taking (this is the can't take what you're inside rule):
	if the noun is the common ancestor of the actor with the noun:
		if the actor is the player, say "[We] [would have] to get [if noun is a supporter]off[otherwise]out of[end if] [the noun] first." (A);
		stop the action.

Check an actor taking (this is the can't take what's already taken rule):
	if the actor carries the noun or the actor wears the noun:
		if the actor is the player, say "[We] already [have] [regarding the noun][those]." (A);
		stop the action.

Check an actor taking (this is the can't take scenery rule):
	if the noun is scenery:
		if the actor is the player, say "[regarding the noun][They're] hardly portable." (A);
		stop the action.

Check an actor taking (this is the can only take things rule):
	if the noun is not a thing:
		if the actor is the player, say "[We] [cannot] carry [the noun]." (A);
		stop the action.

Check an actor taking (this is the can't take what's fixed in place rule):
	if the noun is fixed in place:
		if the actor is the player, say "[regarding the noun][They're] fixed in place." (A);
		stop the action.

Check an actor taking (this is the use player's holdall to avoid exceeding carrying capacity rule):
	if the number of things carried by the actor is less than the carrying capacity of the actor, continue the action;
	if the actor holds a player's holdall (called the current working sack):
		let the transferred item be an object;
		repeat with the candidate running through things carried by the actor:
			if the candidate is unlit and the candidate is not the current working sack, now the transferred item is the candidate;
		if the transferred item is nothing, continue the action;
		if the actor is the player, say "(putting [the transferred item] into [the current working sack] to make room)[command clarification break]" (A);
		silently try the actor inserting the transferred item into the current working sack;
		if the transferred item is not in the current working sack, stop the action.

Check an actor taking (this is the can't exceed carrying capacity rule):
	if the number of things carried by the actor is at least the carrying capacity of the actor:
		if the actor is the player, say "[We]['re] carrying too many things already." (A);
		stop the action.

Carry out an actor taking (this is the standard taking rule):
	now the actor carries the noun;
	if the actor is the player, now the noun is handled.

Report an actor taking (this is the standard report taking rule):
	if the actor is the player, say "Taken." (A);
	otherwise say "[The actor] [pick] up [the noun]." (B).

Removing it from is an action applying to two things.
The removing it from action translates into Inter as "Remove".

Check an actor removing something from (this is the can't remove what's not inside rule):
	if the holder of the noun is not the second noun:
		if the actor is the player, say "But [regarding the noun][they] [aren't] there now." (A);
		stop the action.

Check an actor removing something from (this is the can't remove from people rule):
	let the owner be the holder of the noun;
	if the owner is the actor, convert to the taking off action on the noun;
	if the owner is a person:
		if the actor is the player, say "[regarding the noun][Those] [seem] to belong to [the owner]." (A);
		stop the action.

Check an actor removing something from (this is the convert remove to take rule):
	convert to the taking action on the noun.

The can't take component parts rule is listed before the can't remove what's not inside rule in the check removing it from rulebook.

Dropping is an action applying to one thing.
The dropping action translates into Inter as "Drop".

Check an actor dropping (this is the can't drop yourself rule):
	if the noun is the actor:
		if the actor is the player, say "[We] [lack] the dexterity." (A);
		stop the action.

Check an actor dropping something which is part of the actor (this is the can't drop body parts rule):
	if the actor is the player, say "[We] [can't drop] part of [ourselves]." (A);
	stop the action.

Check an actor dropping (this is the can't drop what's already dropped rule):
	if the noun is in the holder of the actor:
		if the actor is the player, say "[The noun] [are] already here." (A);
		stop the action.

Check an actor dropping (this is the can't drop what's not held rule):
	if the actor carries the noun or the actor wears the noun, continue the action;
	if the actor is the player, say "[We] [haven't] got [regarding the noun][those]." (A);
	stop the action.

Check an actor dropping (this is the can't drop clothes being worn rule):
	if the actor wears the noun:
		if the actor is the player, say "(first taking [the noun] off)[command clarification break]" (A);
		silently try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor dropping (this is the can't drop if this exceeds carrying capacity rule):
	let the receptacle be the holder of the actor;
	unless the receptacle is-filled-to-capacity, continue the action;
	if the actor is the player:
		now the prior named object is nothing;
		if the receptacle is a supporter, say "[There] [are] no more room on [the receptacle]." (A);
		otherwise say "[There] [are] no more room in [the receptacle]." (B);
	stop the action.

Carry out an actor dropping (this is the standard dropping rule):
	move the noun to the holder of the actor.

Report an actor dropping (this is the standard report dropping rule):
	if the actor is the player, say "Dropped." (A);
	otherwise say "[The actor] [put] down [the noun]." (B).

Putting it on is an action applying to two things.
The putting it on action translates into Inter as "PutOn".

Check an actor putting something on (this is the convert put to drop where possible rule):
	if the second noun is down or the actor is on the second noun, convert to the dropping action on the noun.

Check an actor putting something on (this is the can't put what's not held rule):
	if the actor carries the noun or the actor wears the noun, continue the action;
	carry out the implicitly taking activity with the noun;
	unless the actor carries the noun, stop the action.

Check an actor putting something on (this is the can't put something on itself rule):
	let the core be the component parts core of the noun;
	if the core is the common ancestor of the noun with the second noun:
		if the actor is the player, say "[We] [can't put] something on top of itself." (A);
		stop the action.

Check an actor putting something on (this is the can't put onto what's not a supporter rule):
	if the second noun is not a supporter:
		if the actor is the player, say "Putting things on [the second noun] [would achieve] nothing." (A);
		stop the action.

Check an actor putting something on (this is the can't put clothes being worn rule):
	if the actor wears the noun:
		if the actor is the player, say "(first taking [regarding the noun][them] off)[command clarification break]" (A);
		silently try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor putting something on (this is the can't put if this exceeds carrying capacity rule):
	if the second noun is-filled-to-capacity:
		if the actor is the player, say "[There] [are] no more room on [the second noun]." (A);
		stop the action.

Carry out an actor putting something on (this is the standard putting rule):
	now the noun is on the second noun.

Report an actor putting something on (this is the concise report putting rule):
	if the actor is the player and the I6 parser is running multiple actions:
		say "Done." (A);
		stop the action.

Report an actor putting something on (this is the standard report putting rule):
	say "[The actor] [put] [the noun] on [the second noun]." (A).

Inserting it into is an action applying to two things.
The inserting it into action translates into Inter as "Insert".

Check an actor inserting something into (this is the convert insert to drop where possible rule):
	if the second noun is down or the actor is in the second noun, convert to the dropping action on the noun.

Check an actor inserting something into (this is the can't insert what's already inserted rule):
	if the noun is in the second noun:
		if the actor is the player, say "[The noun] [are] already there." (A);
		stop the action.

Check an actor inserting something into (this is the can't insert something into itself rule):
	let the core be the component parts core of the noun;
	if the core is the common ancestor of the noun with the second noun:
		if the actor is the player, say "[We] [can't put] something inside itself." (A);
		stop the action.

Check an actor inserting something into (this is the can't insert what's not held rule):
	if the actor carries the noun or the actor wears the noun, continue the action;
	carry out the implicitly taking activity with the noun;
	unless the actor carries the noun, stop the action.

Check an actor inserting something into (this is the can't insert into closed containers rule):
	if the second noun is a closed container:
		if the actor is the player, say "[The second noun] [are] closed." (A);
		stop the action.

Check an actor inserting something into (this is the can't insert into what's not a container rule):
	if the second noun is not a container:
		if the actor is the player, say "[regarding the second noun][Those] [can't contain] things." (A);
		stop the action.

Check an actor inserting something into (this is the can't insert clothes being worn rule):
	if the actor wears the noun:
		if the actor is the player, say "(first taking [regarding the noun][them] off)[command clarification break]" (A);
		silently try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor inserting something into (this is the can't insert if this exceeds carrying capacity rule):
	if the second noun is-filled-to-capacity:
		if the actor is the player:
			now the prior named object is nothing;
			say "[There] [are] no more room in [the second noun]." (A);
		stop the action.

Carry out an actor inserting something into (this is the standard inserting rule):
	move the noun to the second noun.

Report an actor inserting something into (this is the concise report inserting rule):
	if the actor is the player and the I6 parser is running multiple actions:
		say "Done." (A);
		stop the action.

Report an actor inserting something into (this is the standard report inserting rule):
	say "[The actor] [put] [the noun] into [the second noun]." (A).

Eating is an action applying to one thing.
The eating action translates into Inter as "Eat".

Check an actor eating (this is the can't eat unless edible rule):
	if the noun is not a thing or the noun is not edible:
		if the actor is the player, say "[regarding the noun][They're] plainly inedible." (A);
		stop the action.

Check an actor eating (this is the can't eat clothing without removing it first rule):
	if the actor wears the noun:
		if the actor is the player, say "(first taking [the noun] off)[command clarification break]" (A);
		try the actor taking off the noun;
		if the actor wears the noun, stop the action.

Check an actor eating (this is the can't eat other people's food rule):
	let the owner be the holder of the noun;
	while the owner is a thing and the owner is not a person:
		now the owner is the holder of the owner;
	if the owner is a person and the owner is not the actor:
		if the actor is the player and the action is not silent, say "[The owner] [might not appreciate] that." (A);
		stop the action.

Check an actor eating (this is the can't eat portable food without carrying it rule):
	if the noun is fixed in place or the actor carries the noun, continue the action;
	carry out the implicitly taking activity with the noun;
	unless the actor carries the noun, stop the action.

Carry out an actor eating (this is the standard eating rule):
	now the noun is nowhere.

Report an actor eating (this is the standard report eating rule):
	if the actor is the player, say "[We] [eat] [the noun]. Not bad." (A);
	otherwise say "[The actor] [eat] [the noun]." (B).
