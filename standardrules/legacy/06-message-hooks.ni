Section - the numbered message for singing, for nib alone (if action "singing" if "library message|intervened in|languagelm routine|l__m routine|librarymessages object")

Table of Numbered Library Messages (continued)
old-action	old-number	old-response
the singing action	1	block singing rule response (A)

Section - the numbered message for swearing mildly, for nib alone (if action "swearing mildly" if "library message|intervened in|languagelm routine|l__m routine|librarymessages object")

Table of Numbered Library Messages (continued)
old-action	old-number	old-response
the swearing mildly action	1	block swearing mildly rule response (A)

Section - the numbered message for swearing obscenely, for nib alone (if action "swearing obscenely" if "library message|intervened in|languagelm routine|l__m routine|librarymessages object")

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

Section - the library message hooks, for nib alone (if "library message|intervened in|languagelm routine|l__m routine|librarymessages object" unless "library message number")

[A story takes over a message by defining one of the "intervened" phrases again, or with a LibraryMessages object. One
that replaces L__M or LanguageLM says them all.]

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
	if the subject is 1, decide on whether or not intervened in miscellaneous message;
	if the subject is 2, decide on whether or not intervened in miscellaneous list message;
	decide on whether or not intervened in action message.

To decide whether old hooks take an action's message: (- OfferOldMessage(lm_act) -).
To decide whether old hooks take a miscellaneous message: (- OfferMiscellany((+ library message amount +)) -).

First for issuing the response text of a response (called R) when the old-message-offered is false (this is the offer the numbered list message rule):
	unless R is an old-response listed in the Table of Numbered List Messages, make no decision;
	now the library message number is the old-number entry;
	now the library message object is the noun;
	now the old-message-offered is true;
	let the intervention be whether or not old hooks take a list message;
	now the old-message-offered is false;
	if the intervention is false, make no decision.

To decide whether old hooks take a list message: (- OfferListMessage() -).

[These messages wrote a whole sentence, list and all, where a response only begins one.]

To decide whether old hooks take message (N - a number) of (AN - an action name):
	now the library message action is AN;
	now the library message number is N;
	now the library message object is the noun;
	unless old hooks take an action's message, no;
	say line break;
	yes.

Report opening an opaque container (this is the offer the revealing message rule):
	if the noun encloses the player or the first thing held by the noun is nothing, continue the action;
	if old hooks take message 4 of the opening action, stop the action.

The offer the revealing message rule is listed before the reveal any newly visible interior rule in the report opening rules.

Report searching (this is the offer the searching message rule):
	unless the noun has-noticeable-contents besides nothing, continue the action;
	if the noun is a container and old hooks take message 7 of the searching action, stop the action;
	if the noun is a supporter and old hooks take message 3 of the searching action, stop the action.

The offer the searching message rule is listed before the standard search containers rule in the report searching rules.

Table of Numbered List Messages
old-number	old-response
1	list writer internal rule response (D)
2	list writer internal rule response (E)
3	list writer internal rule response (H)
4	list writer internal rule response (F)
5	list writer internal rule response (I)
6	list writer internal rule response (G)
7	list writer internal rule response (J)
8	list writer internal rule response (K)
10	list writer internal rule response (L)
12	list writer internal rule response (M)
13	list writer internal rule response (N)
14	list writer internal rule response (O)
15	list writer internal rule response (P)
18	list writer internal rule response (Q)
19	list writer internal rule response (R)
20	list writer internal rule response (S)
21	list writer internal rule response (T)
22	list writer internal rule response (U)

Include (-
#Ifdef TARGET_GLULX;
Constant OLD_LINE_BREAK = 10;
#Ifnot;
Constant OLD_LINE_BREAK = 13;
#Endif;

Global old_message_taken;
Global old_closer = OLD_LINE_BREAK;     ! what is left off the end of a message
Global old_closer_held;
Global old_bracket_due;
Global old_bracket_unwanted;

[ CallOldHooks subject  former;
	#Ifdef L__M;
	old_message_taken = true;
	return L__M(subject, lm_n, lm_o, lm_o2);
	#Endif;
	old_message_taken = ((+ calling the old hook +)-->1)((subject == ##Miscellany) + 2*(subject == ##ListMiscellany));
	#Ifdef LibraryMessages;
	if (old_message_taken) return;
	! Inform 6's own veneer leaves sw__var alone when there is no Inform 6 library.
	@push sw__var;
	former = action;
	action = subject;
	sw__var = subject;
	old_message_taken = LibraryMessages.before();
	action = former;
	@pull sw__var;
	#Endif;
	#Ifdef LanguageLM;
	if (old_message_taken) return;
	old_message_taken = true;
	former = sw__var;
	sw__var = subject;
	LanguageLM(lm_n, lm_o, lm_o2);
	sw__var = former;
	#Endif;
];

Constant TOO_FEW_MESSAGE = 42;
Constant SCORE_NOTIFICATION = 50;
Constant CONTAINING_MESSAGE = 18;

! The old library put the brackets round a change of score itself.
[ OfferMiscellany amount  bracketed;
	#Ifdef LanguageLM;
	if (lm_n == TOO_FEW_MESSAGE or SCORE_NOTIFICATION) lm_o = amount;
	#Endif;
	bracketed = (lm_n == SCORE_NOTIFICATION);
	old_bracket_due = bracketed;
	OfferOldMessage(##Miscellany);
	if (bracketed && old_bracket_due == false) print ".]";
	old_bracket_due = false;
	return old_message_taken;
];

! An old note on an item had brackets of its own, which are now other responses. The messages after "containing" lead
! up to a pronoun.
[ OfferListMessage  wants_pronoun;
	wants_pronoun = (lm_n > CONTAINING_MESSAGE);
	old_bracket_unwanted = true;
	old_closer = ')';
	if (lm_n == CONTAINING_MESSAGE) old_closer = ' ';
	OfferOldMessage(##ListMiscellany);
	old_closer = OLD_LINE_BREAK;
	old_bracket_unwanted = false;
	if (old_message_taken == false || wants_pronoun == false) return old_message_taken;
	old_list_is_nested = true;
	if (lm_o has animate) print (string) WHOM__TX;
	else print (string) WHICH__TX;
];

! An old message ended its own line, but a response leaves that to its rule. So the last line break is held back.
[ PutOldMessage character;
	if (old_bracket_due) PutOldCharacter('[');
	old_bracket_due = false;
	if (old_bracket_unwanted && character == ' ' or '(') return;
	old_bracket_unwanted = false;
	if (old_closer_held) PutOldCharacter(old_closer);
	old_closer_held = (character == old_closer);
	if (old_closer_held == false) PutOldCharacter(character);
];

#Ifdef TARGET_GLULX;

[ PutOldCharacter character;
	glk_put_char_uni(character);
];

[ OfferOldMessage subject  system rock;
	old_closer_held = false;
	@getiosys system rock;
	@setiosys 1 PutOldMessage;
	CallOldHooks(subject);
	@setiosys system rock;
	return old_message_taken;
];

#Ifnot;

Array OldMessage -> 1024;

[ PutOldCharacter character;
	print (char) character;
];

[ OfferOldMessage subject  index;
	old_closer_held = false;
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

Section - the story's own words for lists, for nib alone (when "l__m routine|languagelm routine")

The list writer internal rule response (C) is "[old list conjunction]".
The list writer internal rule response (V) is "[regarding list writer internals][old list verb]".
The list writer internal rule response (W) is "[old singular list verb] [old empty list]".
The list writer internal rule response (Y) is "[old empty list]".

To say old list verb:
	if the prior naming context is plural, say old plural list verb;
	otherwise say old singular list verb.

To say old singular list verb: (- SayOldListVerb(IS3__TX, IS2__TX); -).
To say old plural list verb: (- SayOldListVerb(ARE3__TX, ARE2__TX); -).
To say old list conjunction: (- print (string) LISTAND2__TX; -).
To say old empty list: (- print (string) NOTHING__TX; -).
