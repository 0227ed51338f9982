Section - numbered library messages (if "library message" unless "table of numbered library messages")

Table of Numbered Library Messages
old-action (an action name)	old-number	old-response
the taking action	1	standard report taking rule response (A)
the taking action	2	can't take yourself rule response (A)
the taking action	3	can't take other people rule response (A)
the taking action	5	can't take what's already taken rule response (A)
the taking action	8	can't take items out of play rule response (A)
the taking action	10	can't take scenery rule response (A)
the taking action	11	can't take what's fixed in place rule response (A)
the taking action	12	can't exceed carrying capacity rule response (A)
the dropping action	1	can't drop what's already dropped rule response (A)
the dropping action	2	can't drop what's not held rule response (A)
the dropping action	3	can't drop clothes being worn rule response (A)
the dropping action	4	standard report dropping rule response (A)
the putting it on action	2	can't put something on itself rule response (A)
the putting it on action	3	can't put onto what's not a supporter rule response (A)
the putting it on action	5	can't put clothes being worn rule response (A)
the putting it on action	6	can't put if this exceeds carrying capacity rule response (A)
the putting it on action	7	concise report putting rule response (A)
the putting it on action	8	standard report putting rule response (A)
the inserting it into action	2	can't insert into what's not a container rule response (A)
the inserting it into action	3	can't insert into closed containers rule response (A)
the inserting it into action	5	can't insert something into itself rule response (A)
the inserting it into action	6	can't insert clothes being worn rule response (A)
the inserting it into action	7	can't insert if this exceeds carrying capacity rule response (A)
the inserting it into action	8	concise report inserting rule response (A)
the inserting it into action	9	standard report inserting rule response (A)
the taking inventory action	1	print empty inventory rule response (A)
the taking inventory action	2	print standard inventory rule response (A)
the examining action	2	examine undescribed things rule response (A)
the examining action	3	examine devices rule response (A)
the opening action	1	can't open unless openable rule response (A)
the opening action	2	can't open what's locked rule response (A)
the opening action	3	can't open what's already open rule response (A)
the opening action	5	standard report opening rule response (A)
the closing action	1	can't close unless openable rule response (A)
the closing action	2	can't close what's already closed rule response (A)
the closing action	3	standard report closing rule response (A)
the locking it with action	1	can't lock without a lock rule response (A)
the locking it with action	2	can't lock what's already locked rule response (A)
the locking it with action	3	can't lock what's open rule response (A)
the locking it with action	4	can't lock without the correct key rule response (A)
the locking it with action	5	standard report locking rule response (A)
the unlocking it with action	1	can't unlock without a lock rule response (A)
the unlocking it with action	2	can't unlock what's already unlocked rule response (A)
the unlocking it with action	3	can't unlock without the correct key rule response (A)
the unlocking it with action	4	standard report unlocking rule response (A)
the switching on action	1	can't switch on unless switchable rule response (A)
the switching on action	2	can't switch on what's already on rule response (A)
the switching on action	3	standard report switching on rule response (A)
the switching off action	1	can't switch off unless switchable rule response (A)
the switching off action	2	can't switch off what's already off rule response (A)
the switching off action	3	standard report switching off rule response (A)
the wearing action	1	can't wear what's not clothing rule response (A)
the wearing action	2	can't wear what's not held rule response (A)
the wearing action	3	can't wear what's already worn rule response (A)
the wearing action	4	standard report wearing rule response (A)
the taking off action	1	can't take off what's not worn rule response (A)
the taking off action	2	standard report taking off rule response (A)
the eating action	1	can't eat unless edible rule response (A)
the eating action	2	standard report eating rule response (A)
the going action	2	can't go that way rule response (A)
the exiting action	1	can't exit when not inside anything rule response (A)
the looking under action	2	standard looking under rule response (A)
the searching action	4	can't search unless container or supporter rule response (A)
the searching action	5	can't search closed opaque containers rule response (A)
the giving it to action	1	can't give what you haven't got rule response (A)
the giving it to action	2	can't give to yourself rule response (A)
the giving it to action	3	block giving rule response (A)
the showing it to action	1	can't show what you haven't got rule response (A)
the showing it to action	2	block showing rule response (A)
the pushing action	1	can't push what's fixed in place rule response (A)
the pushing action	2	can't push scenery rule response (A)
the pushing action	3	report pushing rule response (A)
the pushing action	4	can't push people rule response (A)
the pulling action	1	can't pull what's fixed in place rule response (A)
the pulling action	2	can't pull scenery rule response (A)
the pulling action	3	report pulling rule response (A)
the pulling action	4	can't pull people rule response (A)
the turning action	1	can't turn what's fixed in place rule response (A)
the turning action	2	can't turn scenery rule response (A)
the turning action	3	report turning rule response (A)
the turning action	4	can't turn people rule response (A)
the waiting action	1	standard report waiting rule response (A)
the listening to action	1	report listening rule response (A)
the smelling action	1	report smelling rule response (A)
the tasting action	1	report tasting rule response (A)
the jumping action	1	report jumping rule response (A)
the rubbing action	1	report rubbing rule response (A)
the attacking action	1	block attacking rule response (A)
the kissing action	1	block kissing rule response (A)
the asking it about action	1	block asking rule response (A)
the answering it that action	1	block answering rule response (A)
the telling it about action	1	telling yourself rule response (A)
the telling it about action	2	block telling rule response (A)
the consulting it about action	1	block consulting rule response (A)
the burning action	1	block burning rule response (A)
the climbing action	1	block climbing rule response (A)
the cutting action	1	block cutting rule response (A)
the drinking action	1	block drinking rule response (A)
the thinking action	1	block thinking rule response (A)
the sleeping action	1	block sleeping rule response (A)
the buying action	1	block buying rule response (A)

To issue library message (AN - an action name) number (N - a number):
	repeat through the Table of Numbered Library Messages:
		if the old-action entry is AN and the old-number entry is N:
			say "[text of old-response entry]";
			unless AN is the taking inventory action and N is 2, say line break;
			stop;
	say "[bracket]Library message [N] for [AN] is not available.[close bracket][line break]".

To issue library message (AN - an action name) number (N - a number) for (X - a value):
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number):
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number) for (X - a value):
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number) for (X - a value) and (Y - a value):
	issue library message AN number N.

To issue miscellaneous library message number (N - a number):
	if N is 9:
		say "[text of the adjust light rule response (A)][line break]";
	otherwise if N is 10:
		say "[text of the parser error internal rule response (X)][line break]";
	otherwise if N is 17:
		say "[text of the basic visibility rule response (A)][line break]";
	otherwise:
		say "[bracket]Miscellaneous library message [N] is not available.[close bracket][line break]".

Section - stopping with a numbered library message (if "stop the action with library message" unless "to stop the action with library message")

To issue-for-the-player (AN - an action name) number (N - a number) (this is issuing-for-the-player):
	if the person asked is the player, issue library message AN number N.

To stop the action with library message (AN - an action name) number (N - a number):
	(- ((+ issuing-for-the-player +)-->1)({AN}, {N}); rtrue; -) - in to only.

To stop the action with library message (AN - an action name) number (N - a number) for (X - a value):
	(- ((+ issuing-for-the-player +)-->1)({AN}, {N}); rtrue; -) - in to only.

Section - the library message variables (if "library message action|library message number|library message amount|library message object|library message actor" unless "library message action is an action|library message number is a number")

[Today's library words its own messages, and so never sets these or consults the hooks below.]

The library message action is an action name that varies.
The library message number is a number that varies.
The library message amount is a number that varies.
The library message object is an object that varies.
The library message actor is an object that varies.

Section - the library message hooks (if "if intervened in|unless intervened in" unless "decide if intervened in|decide whether intervened in")

To decide if intervened in miscellaneous message: no.
To decide if intervened in miscellaneous list message: no.
To decide if intervened in action message: no.
