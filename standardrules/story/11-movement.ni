Section 3 - Standard actions which move the actor

Going is an action applying to one visible thing.
The going action translates into Inter as "Go".
The going action has a room called the room gone from (matched as "from").
The going action has an object called the room gone to (matched as "to").
The going action has an object called the door gone through (matched as "through").
The going action has an object called the vehicle gone by (matched as "by").
The going action has an object called the thing gone with (matched as "with").

To decide which object is the way-out (way - an object) of (place - an object): (- WayOut({place}, {way}) -).
To decide which object is the destination-by (way - an object) of (place - an object): (- DestinationBy({place}, {way}) -).

Rule for setting action variables for going (this is the standard set going variables rule):
	now the thing gone with is the item-pushed-between-rooms;
	now the room gone from is the location of the actor;
	if the actor is in an enterable vehicle (called the carriage), now the vehicle gone by is the carriage;
	let the way be the way-out noun of the room gone from;
	if the way is a door, now the door gone through is the way;
	now the room gone to is the destination-by noun of the room gone from.

Check an actor going when the actor is on a supporter (called the chaise) (this is the stand up before going rule):
	if the actor is the player, say "(first getting off [the chaise])[command clarification break]" (A);
	silently try the actor exiting.

Check an actor going (this is the can't travel in what's not a vehicle rule):
	let the nonvehicle be the holder of the actor;
	if the nonvehicle is the room gone from or the nonvehicle is the vehicle gone by, continue the action;
	if the actor is the player:
		if the nonvehicle is a supporter, say "[We] [would have] to get off [the nonvehicle] first." (A);
		otherwise say "[We] [would have] to get out of [the nonvehicle] first." (B);
	stop the action.

Check an actor going (this is the can't go through undescribed doors rule):
	if the door gone through is not nothing and the door gone through is undescribed:
		if the actor is the player, say "[We] [can't go] that way." (A);
		stop the action.

Check an actor going (this is the can't go through closed doors rule):
	if the door gone through is nothing or the door gone through is open, continue the action;
	if the actor is the player, say "(first opening [the door gone through])[command clarification break]" (A);
	silently try the actor opening the door gone through;
	unless the door gone through is open, stop the action.

Check an actor going (this is the determine map connection rule):
	now the room gone to is the destination-by noun of the room gone from.

Check an actor going (this is the can't go that way rule):
	if the room gone to is not nothing, continue the action;
	if the actor is the player:
		if the door gone through is nothing, say "[We] [can't go] that way." (A);
		otherwise say "[We] [can't], since [the door gone through] [lead] nowhere." (B);
	stop the action.

Carry out an actor going (this is the move player and vehicle rule):
	if the vehicle gone by is nothing, surreptitiously move the actor to the room gone to during going;
	otherwise surreptitiously move the vehicle gone by to the room gone to during going;
	now the location is the location of the player.

Carry out an actor going (this is the move floating objects rule):
	if the actor is the player or the player-container is the vehicle gone by or the player-container is the thing gone with:
		update backdrop positions.

Carry out an actor going (this is the check light in new location rule):
	if the actor is the player or the player-container is the vehicle gone by or the player-container is the thing gone with:
		surreptitiously reckon darkness.

Report an actor going (this is the describe room gone into rule):
	if the actor is the player:
		produce a room description with going spacing conventions;
		continue the action;
	let riding be whether or not the player-container is the vehicle gone by;
	let being pushed be whether or not the player-container is the thing gone with;
	let the back way be an object;
	if the noun is not a direction:
		if the location is the room gone from, say "[The actor] [go] through [the noun]" (K);
		otherwise say "[The actor] [arrive] from [the noun]" (L);
	otherwise if the location is the room gone from or riding is true or being pushed is true:
		if the room gone from is the room gone to:
			continue the action;
		otherwise if the noun is up:
			say "[The actor] [go] up" (A);
		otherwise if the noun is down:
			say "[The actor] [go] down" (B);
		otherwise:
			say "[The actor] [go] [noun]" (C);
	otherwise if the location is the room gone to:
		now the back way is the opposite of the noun;
		let the place behind be the destination-by back way of the location;
		let the place ahead be the destination-by noun of the room gone from;
		if the place behind is not the room gone from and the place behind is not the place ahead:
			say "[The actor] [arrive]" (G);
		otherwise if the back way is up:
			say "[The actor] [arrive] from above" (D);
		otherwise if the back way is down:
			say "[The actor] [arrive] from below" (E);
		otherwise:
			say "[The actor] [arrive] from [the back way]" (F);
	otherwise:
		now the back way is the opposite of the noun;
		if the back way is up:
			say "[The actor] [arrive] at [the room gone to] from above" (H);
		otherwise if the back way is down:
			say "[The actor] [arrive] at [the room gone to] from below" (I);
		otherwise:
			say "[The actor] [arrive] at [the room gone to] from [the back way]" (J);
	if the vehicle gone by is not nothing:
		say " ";
		if the vehicle gone by is a supporter, say "on [the vehicle gone by]" (M);
		otherwise say "in [the vehicle gone by]" (N);
	if the thing gone with is not nothing:
		if being pushed is true:
			say ", pushing [the thing gone with] in front, and [us] along too" (O);
		otherwise if riding is true:
			say ", pushing [the thing gone with] in front" (P);
		otherwise if the location is the room gone from:
			say ", pushing [the thing gone with] away" (Q);
		otherwise:
			say ", pushing [the thing gone with] in" (R);
	if riding is true and being pushed is false:
		say ", taking [us] along" (S);
		say ".";
		try looking;
	otherwise:
		say ".".

Entering is an action applying to one thing.
The entering action translates into Inter as "Enter".

Rule for supplying a missing noun while entering (this is the find what to enter rule):
	if something enterable (called the candidate) is in the location, now the noun is the candidate;
	otherwise continue the activity.

The find what to enter rule is listed last in the for supplying a missing noun rulebook.

Check an actor entering (this is the convert enter door into go rule):
	if the noun is a door, convert to the going action on the noun.

Check an actor entering (this is the convert enter compass direction into go rule):
	if the noun is a direction, convert to the going action on the noun.

Check an actor entering (this is the can't enter what's already entered rule):
	if the noun is the actor or the noun is not the common ancestor of the actor with the noun, continue the action;
	if the actor is the player:
		if the noun is a supporter, say "But [we]['re] already on [the noun]." (A);
		otherwise say "But [we]['re] already in [the noun]." (B);
	stop the action.

Check an actor entering (this is the can't enter what's not enterable rule):
	if the noun is enterable, continue the action;
	if the actor is not the player:
		stop the action;
	otherwise if the player's command includes "stand":
		say "[regarding the noun][They're] not something [we] [can] stand on." (A);
	otherwise if the player's command includes "sit":
		say "[regarding the noun][They're] not something [we] [can] sit down on." (B);
	otherwise if the player's command includes "lie":
		say "[regarding the noun][They're] not something [we] [can] lie down on." (C);
	otherwise:
		say "[regarding the noun][They're] not something [we] [can] enter." (D);
	stop the action.

Check an actor entering (this is the can't enter closed containers rule):
	if the noun is a closed container:
		if the actor is the player, say "[We] [can't get] into the closed [noun]." (A);
		stop the action.

Check an actor entering (this is the can't enter if this exceeds carrying capacity rule):
	unless the noun is-filled-to-capacity, continue the action;
	if the actor is the player:
		now the prior named object is nothing;
		if the noun is a supporter, say "[There] [are] no more room on [the noun]." (A);
		otherwise say "[There] [are] no more room in [the noun]." (B);
	stop the action.

Check an actor entering (this is the can't enter something carried rule):
	if the actor is the common ancestor of the actor with the noun:
		if the actor is the player, say "[We] [can] only get into something free-standing." (A);
		stop the action.

Check an actor entering (this is the implicitly pass through other barriers rule):
	if the holder of the actor is the holder of the noun, continue the action;
	let the shared holder be the common ancestor of the actor with the noun;
	while the holder of the actor is not the shared holder:
		let the current home be the holder of the actor;
		if the actor is the player:
			if the current home is a supporter or the current home is an animal, say "(getting off [the current home])[command clarification break]" (A);
			otherwise say "(getting out of [the current home])[command clarification break]" (B);
		silently try the actor exiting;
		if the holder of the actor is the current home, stop the action;
	if the holder of the actor is the noun, stop the action;
	if the holder of the actor is the holder of the noun, continue the action;
	let the target be the holder of the noun;
	if the noun is part of the target, now the target is the holder of the target;
	while the target is a thing and the holder of the target is not the shared holder:
		now the target is the holder of the target;
	if the target is not a thing, continue the action;
	if the actor is the player:
		if the target is a supporter:
			say "(getting onto [the target])[command clarification break]" (C);
		otherwise if the target is a container:
			say "(getting into [the target])[command clarification break]" (D);
		otherwise:
			say "(entering [the target])[command clarification break]" (E);
	silently try the actor entering the target;
	if the holder of the actor is not the target, stop the action;
	convert to the entering action on the noun.

Carry out an actor entering (this is the standard entering rule):
	surreptitiously move the actor to the noun.

Report an actor entering (this is the standard report entering rule):
	if the actor is the player:
		if the noun is a supporter, say "[We] [get] onto [the noun]." (A);
		otherwise say "[We] [get] into [the noun]." (B);
	otherwise:
		if the noun is a container, say "[The actor] [get] into [the noun]." (C);
		otherwise say "[The actor] [get] onto [the noun]." (D).

Report an actor entering (this is the describe contents entered into rule):
	if the actor is the player, describe locale for the noun.

Exiting is an action applying to nothing.
The exiting action translates into Inter as "Exit".
The exiting action has an object called the container exited from (matched as "from").

Setting action variables for exiting (this is the standard set exiting variables rule):
	now the container exited from is the holder of the actor.

Check an actor exiting (this is the convert exit into go out rule):
	if the container exited from is not a room, continue the action;
	let the way be the way-out outside of the container exited from;
	if the way is not nothing, convert to the going action on the outside.

Check an actor exiting (this is the can't exit when not inside anything rule):
	if the container exited from is the location of the actor:
		if the actor is the player, say "But [we] [aren't] in anything at the [if story tense is present tense]moment[otherwise]time[end if]." (A);
		stop the action.

Check an actor exiting (this is the can't exit closed containers rule):
	if the actor is in a closed container (called the cage):
		if the actor is the player, say "[We] [can't get] out of the closed [cage]." (A);
		stop the action.

Check an actor exiting (this is the convert exit into get off rule):
	if the actor is on a supporter (called the platform), convert to the getting off action on the platform.

Carry out an actor exiting (this is the standard exiting rule):
	surreptitiously move the actor to the not-counting-parts holder of the container exited from.

Report an actor exiting (this is the standard report exiting rule):
	if the actor is the player:
		if the container exited from is a supporter, say "[We] [get] off [the container exited from]." (A);
		otherwise say "[We] [get] out of [the container exited from]." (B);
	otherwise:
		say "[The actor] [get] out of [the container exited from]." (C).

Report an actor exiting (this is the describe room emerged into rule):
	if the actor is the player:
		surreptitiously reckon darkness;
		produce a room description with going spacing conventions.

Getting off is an action applying to one thing.
The getting off action translates into Inter as "GetOff".

Check an actor getting off (this is the can't get off things rule):
	if the actor is on the noun or the actor is carried by the noun, continue the action;
	if the actor is the player, say "But [we] [aren't] on [the noun] at the [if story tense is present tense]moment[otherwise]time[end if]." (A);
	stop the action.

Carry out an actor getting off (this is the standard getting off rule):
	surreptitiously move the actor to the not-counting-parts holder of the noun.

Report an actor getting off (this is the standard report getting off rule):
	say "[The actor] [get] off [the noun]." (A).

Report an actor getting off (this is the describe room stood up into rule):
	if the actor is the player, produce a room description with going spacing conventions.
