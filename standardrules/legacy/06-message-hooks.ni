Section - the numbered message for singing, for nib alone (if action "singing" if "library message|intervened in")

Table of Numbered Library Messages (continued)
old-action	old-number	old-response
the singing action	1	block singing rule response (A)

Section - the numbered message for swearing mildly, for nib alone (if action "swearing mildly" if "library message|intervened in")

Table of Numbered Library Messages (continued)
old-action	old-number	old-response
the swearing mildly action	1	block swearing mildly rule response (A)

Section - the numbered message for swearing obscenely, for nib alone (if action "swearing obscenely" if "library message|intervened in")

Table of Numbered Library Messages (continued)
old-action	old-number	old-response
the swearing obscenely action	1	block swearing obscenely rule response (A)

Section - stopping with a numbered library message, for nib alone (if "stop the action with library message" unless "to stop the action with library message")

To issue-for-the-player (AN - an action name) number (N - a number) (this is issuing-for-the-player):
	if the person asked is the player, issue library message AN number N.

To stop the action with library message (AN - an action name) number (N - a number):
	(- ((+ issuing-for-the-player +)-->1)({AN}, {N}); rtrue; -) - in to only.

To stop the action with library message (AN - an action name) number (N - a number) for (X - a value):
	(- ((+ issuing-for-the-player +)-->1)({AN}, {N}); rtrue; -) - in to only.

Section - the library message hooks, for nib alone (if "library message|intervened in" unless "library message number")

[A story takes over a message by defining one of the "intervened" phrases again, or with a LibraryMessages object. One
that replaces L__M says them all.]

The library message action is an action name that varies.
The library message action variable translates into Inter as "lm_act".
The library message number is a number that varies.
The library message number variable translates into Inter as "lm_n".
The library message amount is a number that varies.
The library message object is an object that varies.
The library message object variable translates into Inter as "lm_o".
The second library message object is an object that varies.
The second library message object variable translates into Inter as "lm_o2".
The library message actor is an object that varies.

To decide if intervened in miscellaneous message: no.
To decide if intervened in miscellaneous list message: no.
To decide if intervened in action message: no.

The old-message-offered is a truth state that varies.

First for issuing the response text of a response (called R) when the old-message-offered is false (this is the offer the numbered message rule):
	let the found row be 0;
	repeat with N running from 1 to the number of rows in the Table of Numbered Library Messages:
		if the old-response in row N of the Table of Numbered Library Messages is R:
			if the found row is 0 or the person asked is not the player, now the found row is N;
	if the found row is 0, make no decision;
	choose row found row in the Table of Numbered Library Messages;
	now the library message number is the old-number entry;
	now the library message actor is the person asked;
	now the library message amount is the old amount for R;
	now the old-message-offered is true;
	let the intervention be false;
	if there is an old-action entry:
		now the library message action is the old-action entry;
		choose the old message's objects;
		now the intervention is whether or not old hooks take an action's message;
	otherwise:
		now the library message object is the noun;
		now the intervention is whether or not old hooks take a miscellaneous message;
	now the old-message-offered is false;
	if the intervention is false, make no decision;
	if there is an old-ending entry, say "[old-ending entry]".

To decide which number is the old amount for (R - a response):
	if R is the announce the score rule response (D), decide on the number understood;
	if R is the announce the score rule response (E), decide on 0 minus the number understood;
	decide on the number understood.

To choose the old message's objects:
	let N be the library message number;
	let O be the noun;
	if the library message action is:
		-- the taking action:
			if N is 6 or N is 7, now O is the holder of the noun;
		-- the dropping action:
			if N is 5 or N is 6, now O is the holder of the person asked;
		-- the putting it on action:
			if N is 3 or N is 6, now O is the second noun;
		-- the inserting it into action:
			if N is 2 or N is 3 or N is 7, now O is the second noun;
		-- the locking it with action:
			if N is 4, now O is the second noun;
		-- the unlocking it with action:
			if N is 3, now O is the second noun;
		-- the giving it to action:
			if N is 3 or N is 4, now O is the second noun;
		-- the showing it to action:
			if N is 2, now O is the second noun;
		-- the exiting action:
			now O is the holder of the person asked;
			if N > 2, now O is the old place of exit;
		-- the looking action:
			if N is not 9, now O is the old-message-topic;
		-- the going action:
			now O is the old object of going message N;
	now the library message object is O;
	now the second library message object is the second noun;
	if the library message action is the going action and the noun is a direction:
		now the second library message object is the opposite of the noun.

[The variables of an action can be read only by its rules.]

The old place of exit is an object that varies.
The old things of going are a list of objects that varies.

Last setting action variables for exiting: now the old place of exit is the container exited from.

Last setting action variables for going:
	truncate the old things of going to 0 entries;
	add the door gone through to the old things of going;
	add the room gone to to the old things of going;
	add the vehicle gone by to the old things of going;
	add the thing gone with to the old things of going.

To decide which object is the old object of going message (N - a number):
	if N is 1 or N is 27, decide on the holder of the person asked;
	if N is 13, decide on the opposite of the noun;
	if N is 6 or N is 18 or N is 19 or N is 28, decide on entry 1 of the old things of going;
	if N >= 15 and N <= 17, decide on entry 2 of the old things of going;
	if N is 20 or N is 21, decide on entry 3 of the old things of going;
	if N >= 22 and N <= 25, decide on entry 4 of the old things of going;
	decide on the noun.

To decide which truth state is the old hook for (subject - a number) (this is calling the old hook):
	if the subject is 0, decide on whether or not intervened in miscellaneous message;
	decide on whether or not intervened in action message.

To decide whether old hooks take an action's message: (- OfferOldMessage(lm_act) -).
To decide whether old hooks take a miscellaneous message: (- OfferMiscellany() -).

Include (-
Global old_message_taken;
Global old_line_ended;
Global old_bracket_due;

[ CallOldHooks subject  former;
	#Ifdef L__M;
	old_message_taken = true;
	return L__M(subject, lm_n, lm_o, lm_o2);
	#Endif;
	old_message_taken = ((+ calling the old hook +)-->1)(subject ~= ##Miscellany);
	#Ifdef LibraryMessages;
	if (old_message_taken) return;
	former = action;
	action = subject;
	old_message_taken = LibraryMessages.before();
	action = former;
	#Endif;
];

Constant SCORE_NOTIFICATION = 50;

! The old library put the brackets round a change of score itself.
[ OfferMiscellany  bracketed;
	bracketed = (lm_n == SCORE_NOTIFICATION);
	old_bracket_due = bracketed;
	OfferOldMessage(##Miscellany);
	if (bracketed && old_bracket_due == false) print ".]";
	old_bracket_due = false;
	return old_message_taken;
];

! An old message ended its own line, but a response leaves that to its rule. So the last line break is held back.
[ PutOldMessage character;
	if (old_bracket_due) PutOldCharacter('[');
	old_bracket_due = false;
	if (old_line_ended) PutOldCharacter(OLD_LINE_BREAK);
	old_line_ended = (character == OLD_LINE_BREAK);
	if (old_line_ended == false) PutOldCharacter(character);
];

#Ifdef TARGET_GLULX;

Constant OLD_LINE_BREAK = 10;

[ PutOldCharacter character;
	glk_put_char_uni(character);
];

[ OfferOldMessage subject  system rock;
	old_line_ended = false;
	@getiosys system rock;
	@setiosys 1 PutOldMessage;
	CallOldHooks(subject);
	@setiosys system rock;
	return old_message_taken;
];

#Ifnot;

Constant OLD_LINE_BREAK = 13;
Array OldMessage -> 1024;

[ PutOldCharacter character;
	print (char) character;
];

[ OfferOldMessage subject  index;
	old_line_ended = false;
	@output_stream 3 OldMessage;
	CallOldHooks(subject);
	@output_stream -3;
	for (index = 0: index < OldMessage-->0: index++) PutOldMessage(OldMessage->(WORDSIZE + index));
	return old_message_taken;
];

#Endif;
-).

Section - the story's own message hooks, for nib alone (if "library message" when "l__m routine")

To issue library message (AN - an action name) number (N - a number): (- L__M({AN}, {N}); -).
To issue library message (AN - an action name) number (N - a number) for (X - a value): (- L__M({AN}, {N}, {X}); -).
To issue miscellaneous library message number (N - a number): (- L__M(##Miscellany, {N}); -).

The list writer internal rule response (V) is "[regarding list writer internals][old list verb]".
The list writer internal rule response (W) is "[old singular list verb] nothing".

To say old list verb:
	if the prior naming context is plural, say old plural list verb;
	otherwise say old singular list verb.

To say old singular list verb: (- print (string) IS3__TX; -).
To say old plural list verb: (- print (string) ARE3__TX; -).
