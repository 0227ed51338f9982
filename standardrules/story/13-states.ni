Section 5 - Standard actions which change the state of things

Locking it with is an action applying to one thing and one carried thing.
The locking it with action translates into Inter as "Lock".

Check an actor locking something with (this is the can't lock without a lock rule):
	if the noun provides the property lockable and the noun is lockable, continue the action;
	if the actor is the player, say "[regarding the noun][Those] [don't] seem to be something [we] [can] lock." (A);
	stop the action.

Check an actor locking something with (this is the can't lock what's already locked rule):
	if the noun is locked:
		if the actor is the player, say "[regarding the noun][They're] locked at the [if story tense is present tense]moment[otherwise]time[end if]." (A);
		stop the action.

Check an actor locking something with (this is the can't lock what's open rule):
	if the noun is open:
		if the actor is the player, say "First [we] [would have] to close [the noun]." (A);
		stop the action.

Check an actor locking something with (this is the can't lock without the correct key rule):
	if the holder of the second noun is not the actor or the matching key of the noun is not the second noun:
		if the actor is the player, say "[regarding the second noun][Those] [don't] seem to fit the lock." (A);
		stop the action.

Carry out an actor locking something with (this is the standard locking rule):
	now the noun is locked.

Report an actor locking something with (this is the standard report locking rule):
	if the actor is the player:
		say "[We] [lock] [the noun]." (A);
	otherwise if the player can see the actor:
		say "[The actor] [lock] [the noun]." (B).

Unlocking it with is an action applying to one thing and one carried thing.
The unlocking it with action translates into Inter as "Unlock".

Check an actor unlocking something with (this is the can't unlock without a lock rule):
	if the noun provides the property lockable and the noun is lockable, continue the action;
	if the actor is the player, say "[regarding the noun][Those] [don't] seem to be something [we] [can] unlock." (A);
	stop the action.

Check an actor unlocking something with (this is the can't unlock what's already unlocked rule):
	if the noun is not locked:
		if the actor is the player, say "[regarding the noun][They're] unlocked at the [if story tense is present tense]moment[otherwise]time[end if]." (A);
		stop the action.

Check an actor unlocking something with (this is the can't unlock without the correct key rule):
	if the holder of the second noun is not the actor or the matching key of the noun is not the second noun:
		if the actor is the player, say "[regarding the second noun][Those] [don't] seem to fit the lock." (A);
		stop the action.

Carry out an actor unlocking something with (this is the standard unlocking rule):
	now the noun is unlocked.

Report an actor unlocking something with (this is the standard report unlocking rule):
	if the actor is the player:
		say "[We] [unlock] [the noun]." (A);
	otherwise if the player can see the actor:
		say "[The actor] [unlock] [the noun]." (B).

Switching on is an action applying to one thing.
The switching on action translates into Inter as "SwitchOn".

Check an actor switching on (this is the can't switch on unless switchable rule):
	if the noun provides the property switched on, continue the action;
	if the actor is the player, say "[regarding the noun][They] [aren't] something [we] [can] switch." (A);
	stop the action.

Check an actor switching on (this is the can't switch on what's already on rule):
	if the noun is switched on:
		if the actor is the player, say "[regarding the noun][They're] already on." (A);
		stop the action.

Carry out an actor switching on (this is the standard switching on rule):
	now the noun is switched on.

Report an actor switching on (this is the standard report switching on rule):
	say "[The actor] [switch] [the noun] on." (A).

Switching off is an action applying to one thing.
The switching off action translates into Inter as "SwitchOff".

Check an actor switching off (this is the can't switch off unless switchable rule):
	if the noun provides the property switched on, continue the action;
	if the actor is the player, say "[regarding the noun][They] [aren't] something [we] [can] switch." (A);
	stop the action.

Check an actor switching off (this is the can't switch off what's already off rule):
	if the noun is switched off:
		if the actor is the player, say "[regarding the noun][They're] already off." (A);
		stop the action.

Carry out an actor switching off (this is the standard switching off rule):
	now the noun is switched off.

Report an actor switching off (this is the standard report switching off rule):
	say "[The actor] [switch] [the noun] off." (A).

Opening is an action applying to one thing.
The opening action translates into Inter as "Open".

Check an actor opening (this is the can't open unless openable rule):
	if the noun provides the property openable and the noun is openable, continue the action;
	if the actor is the player, say "[regarding the noun][They] [aren't] something [we] [can] open." (A);
	stop the action.

Check an actor opening (this is the can't open what's locked rule):
	if the noun provides the property lockable and the noun is locked:
		if the actor is the player, say "[regarding the noun][They] [seem] to be locked." (A);
		stop the action.

Check an actor opening (this is the can't open what's already open rule):
	if the noun is open:
		if the actor is the player, say "[regarding the noun][They're] already open." (A);
		stop the action.

Carry out an actor opening (this is the standard opening rule):
	now the noun is open.

Report an actor opening (this is the reveal any newly visible interior rule):
	if the actor is not the player or the noun encloses the actor, continue the action;
	if the noun is an opaque container and the first thing held by the noun is not nothing:
		say "[We] [open] [the noun], revealing " (A);
		list the contents of the noun, as a sentence, tersely, not listing concealed items;
		say ".";
		stop the action.

Report an actor opening (this is the standard report opening rule):
	if the actor is the player:
		say "[We] [open] [the noun]." (A);
	otherwise if the player can see the actor:
		say "[The actor] [open] [the noun]." (B);
	otherwise:
		say "[The noun] [open]." (C).

Closing is an action applying to one thing.
The closing action translates into Inter as "Close".

Check an actor closing (this is the can't close unless openable rule):
	if the noun provides the property openable and the noun is openable, continue the action;
	if the actor is the player, say "[regarding the noun][They] [aren't] something [we] [can] close." (A);
	stop the action.

Check an actor closing (this is the can't close what's already closed rule):
	if the noun is closed:
		if the actor is the player, say "[regarding the noun][They're] already closed." (A);
		stop the action.

Carry out an actor closing (this is the standard closing rule):
	now the noun is closed.

Report an actor closing (this is the standard report closing rule):
	if the actor is the player:
		say "[We] [close] [the noun]." (A);
	otherwise if the player can see the actor:
		say "[The actor] [close] [the noun]." (B);
	otherwise:
		say "[The noun] [close]." (C).

Wearing is an action applying to one carried thing.
The wearing action translates into Inter as "Wear".

Check an actor wearing (this is the can't wear what's not clothing rule):
	if the noun is not a thing or the noun is not wearable:
		if the actor is the player, say "[We] [can't wear] [regarding the noun][those]!" (A);
		stop the action.

Check an actor wearing (this is the can't wear what's not held rule):
	if the holder of the noun is not the actor:
		if the actor is the player, say "[We] [aren't] holding [regarding the noun][those]!" (A);
		stop the action.

Check an actor wearing (this is the can't wear what's already worn rule):
	if the actor wears the noun:
		if the actor is the player, say "[We]['re] already wearing [regarding the noun][those]!" (A);
		stop the action.

Carry out an actor wearing (this is the standard wearing rule):
	now the actor wears the noun.

Report an actor wearing (this is the standard report wearing rule):
	if the actor is the player, say "[We] [put] on [the noun]." (A);
	otherwise say "[The actor] [put] on [the noun]." (B).

Taking off is an action applying to one thing.
The taking off action translates into Inter as "Disrobe".

Does the player mean taking off something worn:
	it is very likely.

Check an actor taking off (this is the can't take off what's not worn rule):
	if the actor wears the noun, continue the action;
	if the actor is the player, say "[We] [aren't] wearing [the noun]." (A);
	stop the action.

Check an actor taking off (this is the can't exceed carrying capacity when taking off rule):
	if the number of things carried by the actor is at least the carrying capacity of the actor:
		if the actor is the player, say "[We]['re] carrying too many things already." (A);
		stop the action.

Carry out an actor taking off (this is the standard taking off rule):
	now the actor carries the noun.

Report an actor taking off (this is the standard report taking off rule):
	if the actor is the player, say "[We] [take] off [the noun]." (A);
	otherwise say "[The actor] [take] off [the noun]." (B).
