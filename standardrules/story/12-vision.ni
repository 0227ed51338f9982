Section 4 - Standard actions concerning the actor's vision

Looking is an action applying to nothing.
The looking action translates into Inter as "Look".

[The run-time sets the first two of these variables, by position, when it describes a room in passing.]

The looking action has an action name called the room-describing action.
The looking action has a truth state called abbreviated form allowed.
The looking action has a number called the visibility level count.
The looking action has an object called the visibility ceiling.

Setting action variables for looking (this is the determine visibility ceiling rule):
	calculate visibility ceiling at low level;
	now the visibility level count is the visibility ceiling count calculated;
	now the visibility ceiling is the visibility ceiling calculated;
	now the room-describing action is the looking action.

Carry out looking (this is the declare everything unmentioned rule):
	forget-all-mentions.

Carry out looking (this is the room description heading rule):
	say bold type;
	if the visibility level count is 0:
		begin the printing the name of a dark room activity;
		if handling the printing the name of a dark room activity, say "Darkness" (A);
		end the printing the name of a dark room activity;
	otherwise if the visibility ceiling is the location:
		say "[visibility ceiling]";
	otherwise:
		say "[The visibility ceiling]";
	say roman type;
	let the intermediate level be the visibility-holder of the actor;
	repeat with N running from 2 to the visibility level count:
		if the intermediate level is a supporter or the intermediate level is an animal, say " (on [the intermediate level])" (B);
		otherwise say " (in [the intermediate level])" (C);
		now the intermediate level is the visibility-holder of the intermediate level;
	say line break;
	say run paragraph on with special look spacing.

Carry out looking (this is the room description body text rule):
	if set to abbreviated room descriptions, continue the action;
	if set to sometimes abbreviated room descriptions and abbreviated form allowed is true:
		if the visibility level count is 0 and darkness witnessed is true, continue the action;
		if the visibility level count is not 0 and the location is visited, continue the action;
	if the visibility level count is 0:
		begin the printing the description of a dark room activity;
		if handling the printing the description of a dark room activity:
			now the prior named object is nothing;
			say "[It] [are] pitch dark, and [we] [can't see] a thing." (A);
		end the printing the description of a dark room activity;
	otherwise if the visibility ceiling is the location:
		print the location's description.

Carry out looking (this is the room description paragraphs about objects rule):
	let the depth be the visibility level count;
	while the depth is greater than 0:
		let the surroundings be an object;
		now the surroundings is the actor;
		repeat with N running from 1 to the depth:
			now the surroundings is the visibility-holder of the surroundings;
		describe locale for the surroundings;
		decrement the depth.

Carry out looking (this is the check new arrival rule):
	if in darkness:
		now darkness witnessed is true;
	otherwise if the location is a room:
		now the location is visited.

Report an actor looking (this is the other people looking rule):
	if the actor is not the player, say "[The actor] [look] around." (A).

Examining is an action applying to one visible thing and requiring light.
The examining action translates into Inter as "Examine".
The examining action has a truth state called examine text printed.

Carry out examining (this is the standard examining rule):
	if the noun provides the property description and the description of the noun is not "":
		say "[description of the noun][line break]";
		now examine text printed is true.

Carry out examining (this is the examine directions rule):
	if the noun is a direction:
		say "[We] [see] nothing unexpected in that direction." (A);
		now examine text printed is true.

Carry out examining (this is the examine containers rule):
	if the noun is not a container, continue the action;
	if the noun is closed and the noun is opaque, continue the action;
	if the noun has-noticeable-contents besides the player:
		say "In [the noun] " (A);
		list the contents of the noun, as a sentence, tersely, not listing concealed items, prefacing with is/are;
		say ".";
		now examine text printed is true;
	otherwise if examine text printed is false and the holder of the player is not the noun:
		say "[The noun] [are] empty." (B);
		now examine text printed is true.

Carry out examining (this is the examine supporters rule):
	if the noun is a supporter and the noun has-noticeable-contents besides the player:
		say "On [the noun] " (A);
		list the contents of the noun, as a sentence, including contents, giving brief inventory information, tersely, not listing concealed items, prefacing with is/are;
		say ".";
		now examine text printed is true.

Carry out examining (this is the examine devices rule):
	if the noun provides the property switched on:
		say "[The noun] [are] [if story tense is present tense]currently [end if]switched [if the noun is switched on]on[otherwise]off[end if]." (A);
		now examine text printed is true.

Carry out examining (this is the examine undescribed things rule):
	if examine text printed is false, say "[We] [see] nothing special about [the noun]." (A).

Report an actor examining (this is the report other people examining rule):
	if the actor is not the player, say "[The actor] [look] closely at [the noun]." (A).

Looking under is an action applying to one visible thing and requiring light.
The looking under action translates into Inter as "LookUnder".

Carry out an actor looking under (this is the standard looking under rule):
	if the actor is the player, say "[We] [find] nothing of interest." (A);
	stop the action.

Report an actor looking under (this is the report other people looking under rule):
	if the actor is not the player, say "[The actor] [look] under [the noun]." (A).

Searching is an action applying to one thing and requiring light.
The searching action translates into Inter as "Search".

Check an actor searching (this is the can't search unless container or supporter rule):
	if the noun is not a container and the noun is not a supporter:
		if the actor is the player, say "[We] [find] nothing of interest." (A);
		stop the action.

Check an actor searching (this is the can't search closed opaque containers rule):
	if the noun is a closed opaque container:
		if the actor is the player, say "[We] [can't see] inside, since [the noun] [are] closed." (A);
		stop the action.

Report searching a container (this is the standard search containers rule):
	if the noun has-noticeable-contents besides nothing:
		say "In [the noun] " (A);
		list the contents of the noun, as a sentence, tersely, not listing concealed items, prefacing with is/are;
		say ".";
	otherwise:
		say "[The noun] [are] empty." (B).

Report searching a supporter (this is the standard search supporters rule):
	if the noun has-noticeable-contents besides nothing:
		say "On [the noun] " (A);
		list the contents of the noun, as a sentence, tersely, not listing concealed items, prefacing with is/are;
		say ".";
	otherwise:
		now the prior named object is nothing;
		say "[There] [are] nothing on [the noun]." (B).

Report an actor searching (this is the report other people searching rule):
	if the actor is not the player, say "[The actor] [search] [the noun]." (A).

Consulting it about is an action applying to one thing and one topic.
The consulting it about action translates into Inter as "Consult".

Report an actor consulting something about (this is the block consulting rule):
	if the actor is the player, say "[We] [discover] nothing of interest in [the noun]." (A);
	otherwise say "[The actor] [look] at [the noun]." (B).
