Section - numbered library messages, for nib alone (if "library message|intervened in|languagelm routine|l__m routine|librarymessages object" unless "table of numbered library messages")

[Each message with the response that took its place. A row with no action is a miscellaneous message. Of two rows with
one response, the first is for the player. A message with an ending leaves its line open, and that is what the old
rule said next.]

Table of Numbered Library Messages
old-action (an action name)	old-number	old-response	old-ending (text)
the taking action	1	standard report taking rule response (A)
the taking action	2	can't take yourself rule response (A)
the taking action	3	can't take other people rule response (A)
the taking action	4	can't take what you're inside rule response (A)
the taking action	5	can't take what's already taken rule response (A)
the taking action	6	can't take people's possessions rule response (A)
the taking action	7	can't take component parts rule response (A)
the taking action	8	can't take items out of play rule response (A)
the taking action	8	access through barriers rule response (A)
the taking action	9	can't reach inside closed containers rule response (A)
the taking action	9	can't reach outside closed containers rule response (A)
the taking action	10	can't take scenery rule response (A)
the taking action	11	can't take what's fixed in place rule response (A)
the taking action	12	can't exceed carrying capacity rule response (A)
the taking action	14	can't reach inside rooms rule response (A)
the taking action	15	can only take things rule response (A)
the taking action	16	standard report taking rule response (B)
the removing it from action	2	can't remove what's not inside rule response (A)
the dropping action	1	can't drop what's already dropped rule response (A)
the dropping action	2	can't drop what's not held rule response (A)
the dropping action	3	can't drop clothes being worn rule response (A)	"[command clarification break]"
the dropping action	4	standard report dropping rule response (A)
the dropping action	5	can't drop if this exceeds carrying capacity rule response (A)
the dropping action	6	can't drop if this exceeds carrying capacity rule response (B)
the dropping action	7	standard report dropping rule response (B)
the putting it on action	1	withdrawn messages rule response (A)
the putting it on action	2	can't put something on itself rule response (A)
the putting it on action	3	can't put onto what's not a supporter rule response (A)
the putting it on action	5	can't put clothes being worn rule response (A)	"[command clarification break]"
the putting it on action	6	can't put if this exceeds carrying capacity rule response (A)
the putting it on action	7	concise report putting rule response (A)
the putting it on action	8	standard report putting rule response (A)
the putting it on action	9	standard report putting rule response (A)
the inserting it into action	1	withdrawn messages rule response (B)
the inserting it into action	2	can't insert into what's not a container rule response (A)
the inserting it into action	3	can't insert into closed containers rule response (A)
the inserting it into action	5	can't insert something into itself rule response (A)
the inserting it into action	6	can't insert clothes being worn rule response (A)	"[command clarification break]"
the inserting it into action	7	can't insert if this exceeds carrying capacity rule response (A)
the inserting it into action	8	concise report inserting rule response (A)
the inserting it into action	9	standard report inserting rule response (A)
the inserting it into action	10	standard report inserting rule response (A)
the taking inventory action	1	print empty inventory rule response (A)
the taking inventory action	2	print standard inventory rule response (A)	":[line break]"
the taking inventory action	5	report other people taking inventory rule response (A)
the eating action	1	can't eat unless edible rule response (A)
the eating action	2	standard report eating rule response (A)
the eating action	3	standard report eating rule response (B)
the going action	1	can't travel in what's not a vehicle rule response (A)
the going action	1	can't travel in what's not a vehicle rule response (B)
the going action	2	can't go that way rule response (A)
the going action	2	can't go through undescribed doors rule response (A)
the going action	6	can't go that way rule response (B)
the going action	7	block vaguely going rule response (A)
the going action	8	describe room gone into rule response (A)	""
the going action	9	describe room gone into rule response (B)	""
the going action	10	describe room gone into rule response (C)	""
the going action	11	describe room gone into rule response (D)	""
the going action	12	describe room gone into rule response (E)	""
the going action	13	describe room gone into rule response (F)	""
the going action	14	describe room gone into rule response (G)	""
the going action	15	describe room gone into rule response (H)	""
the going action	16	describe room gone into rule response (I)	""
the going action	17	describe room gone into rule response (J)	""
the going action	18	describe room gone into rule response (K)	""
the going action	19	describe room gone into rule response (L)	""
the going action	20	describe room gone into rule response (M)	""
the going action	21	describe room gone into rule response (N)	""
the going action	22	describe room gone into rule response (O)	""
the going action	23	describe room gone into rule response (P)	""
the going action	24	describe room gone into rule response (Q)	""
the going action	25	describe room gone into rule response (R)	""
the going action	26	describe room gone into rule response (S)	""
the going action	27	stand up before going rule response (A)	"[command clarification break]"
the going action	28	can't go through closed doors rule response (A)	"[command clarification break]"
the entering action	1	can't enter what's already entered rule response (A)
the entering action	1	can't enter what's already entered rule response (B)
the entering action	2	can't enter what's not enterable rule response (D)
the entering action	2	can't enter what's not enterable rule response (A)
the entering action	2	can't enter what's not enterable rule response (B)
the entering action	2	can't enter what's not enterable rule response (C)
the entering action	3	can't enter closed containers rule response (A)
the entering action	4	can't enter something carried rule response (A)
the entering action	5	standard report entering rule response (A)
the entering action	5	standard report entering rule response (B)
the entering action	8	standard report entering rule response (C)
the entering action	9	standard report entering rule response (D)
the exiting action	1	can't exit when not inside anything rule response (A)
the exiting action	2	can't exit closed containers rule response (A)
the exiting action	3	standard report exiting rule response (A)
the exiting action	3	standard report exiting rule response (B)
the exiting action	6	standard report exiting rule response (C)
the getting off action	1	can't get off things rule response (A)
the looking action	5	withdrawn messages rule response (C)	""
the looking action	6	withdrawn messages rule response (D)	""
the looking action	8	withdrawn messages rule response (E)	""
the looking action	9	other people looking rule response (A)
the examining action	2	examine undescribed things rule response (A)
the examining action	3	examine devices rule response (A)
the examining action	4	report other people examining rule response (A)
the examining action	5	examine directions rule response (A)
the looking under action	2	standard looking under rule response (A)
the looking under action	3	report other people looking under rule response (A)
the searching action	2	standard search supporters rule response (B)
the searching action	4	can't search unless container or supporter rule response (A)
the searching action	5	can't search closed opaque containers rule response (A)
the searching action	6	standard search containers rule response (B)
the searching action	8	report other people searching rule response (A)
the consulting it about action	1	block consulting rule response (A)
the consulting it about action	2	block consulting rule response (B)
the opening action	1	can't open unless openable rule response (A)
the opening action	2	can't open what's locked rule response (A)
the opening action	3	can't open what's already open rule response (A)
the opening action	5	standard report opening rule response (A)
the opening action	6	standard report opening rule response (B)
the opening action	7	standard report opening rule response (C)
the closing action	1	can't close unless openable rule response (A)
the closing action	2	can't close what's already closed rule response (A)
the closing action	3	standard report closing rule response (A)
the closing action	4	standard report closing rule response (B)
the closing action	5	standard report closing rule response (C)
the locking it with action	1	can't lock without a lock rule response (A)
the locking it with action	2	can't lock what's already locked rule response (A)
the locking it with action	3	can't lock what's open rule response (A)
the locking it with action	4	can't lock without the correct key rule response (A)
the locking it with action	5	standard report locking rule response (A)
the locking it with action	6	standard report locking rule response (B)
the unlocking it with action	1	can't unlock without a lock rule response (A)
the unlocking it with action	2	can't unlock what's already unlocked rule response (A)
the unlocking it with action	3	can't unlock without the correct key rule response (A)
the unlocking it with action	4	standard report unlocking rule response (A)
the unlocking it with action	5	standard report unlocking rule response (B)
the switching on action	1	can't switch on unless switchable rule response (A)
the switching on action	2	can't switch on what's already on rule response (A)
the switching on action	3	standard report switching on rule response (A)
the switching on action	4	standard report switching on rule response (A)
the switching off action	1	can't switch off unless switchable rule response (A)
the switching off action	2	can't switch off what's already off rule response (A)
the switching off action	3	standard report switching off rule response (A)
the switching off action	4	standard report switching off rule response (A)
the wearing action	1	can't wear what's not clothing rule response (A)
the wearing action	2	can't wear what's not held rule response (A)
the wearing action	3	can't wear what's already worn rule response (A)
the wearing action	4	standard report wearing rule response (A)
the wearing action	5	standard report wearing rule response (B)
the taking off action	1	can't take off what's not worn rule response (A)
the taking off action	2	standard report taking off rule response (A)
the taking off action	3	standard report taking off rule response (B)
the giving it to action	1	can't give what you haven't got rule response (A)
the giving it to action	2	can't give to yourself rule response (A)
the giving it to action	3	block giving rule response (A)
the giving it to action	4	can't give to a non-person rule response (A)
the giving it to action	5	standard report giving rule response (A)
the giving it to action	6	standard report giving rule response (B)
the giving it to action	7	standard report giving rule response (C)
the showing it to action	1	can't show what you haven't got rule response (A)
the showing it to action	2	block showing rule response (A)
the pulling action	1	can't pull what's fixed in place rule response (A)
the pulling action	2	can't pull scenery rule response (A)
the pulling action	3	report pulling rule response (A)
the pulling action	4	can't pull people rule response (A)
the pulling action	5	report pulling rule response (B)
the pushing action	1	can't push what's fixed in place rule response (A)
the pushing action	2	can't push scenery rule response (A)
the pushing action	3	report pushing rule response (A)
the pushing action	4	can't push people rule response (A)
the pushing action	6	report pushing rule response (B)
the turning action	1	can't turn what's fixed in place rule response (A)
the turning action	2	can't turn scenery rule response (A)
the turning action	3	report turning rule response (A)
the turning action	4	can't turn people rule response (A)
the turning action	7	report turning rule response (B)
the pushing it to action	1	can't push unpushable things rule response (A)
the pushing it to action	1	block pushing in directions rule response (A)
the pushing it to action	2	can't push to non-directions rule response (A)
the pushing it to action	3	can't push vertically rule response (A)
the squeezing action	1	innuendo about squeezing people rule response (A)
the squeezing action	2	report squeezing rule response (A)
the squeezing action	3	report squeezing rule response (B)
the touching action	1	report touching other people rule response (A)
the touching action	2	report touching things rule response (A)
the touching action	3	report touching yourself rule response (A)
the touching action	4	report touching yourself rule response (B)
the touching action	5	report touching other people rule response (B)
the touching action	6	report touching things rule response (B)
the touching action	6	report touching other people rule response (C)
the waving action	1	can't wave what's not held rule response (A)
the waving action	2	report waving things rule response (A)
the waving action	3	report waving things rule response (B)
the throwing it at action	1	futile to throw things at inanimate objects rule response (A)
the throwing it at action	2	block throwing at rule response (A)
the waiting action	1	standard report waiting rule response (A)
the waiting action	2	standard report waiting rule response (B)
the telling it about action	1	telling yourself rule response (A)
the telling it about action	2	block telling rule response (A)
the listening to action	1	report listening rule response (A)
the smelling action	1	report smelling rule response (A)
the tasting action	1	report tasting rule response (A)
the jumping action	1	report jumping rule response (A)
the rubbing action	1	report rubbing rule response (A)
the rubbing action	1	can't rub another person rule response (A)
the waving hands action	1	report waving hands rule response (A)
the attacking action	1	block attacking rule response (A)
the kissing action	1	block kissing rule response (A)
the kissing action	1	kissing yourself rule response (A)
the asking it about action	1	block asking rule response (A)
the answering it that action	1	block answering rule response (A)
the burning action	1	block burning rule response (A)
the buying action	1	block buying rule response (A)
the climbing action	1	block climbing rule response (A)
the cutting action	1	block cutting rule response (A)
the drinking action	1	block drinking rule response (A)
the saying no action	1	block saying no rule response (A)
the saying sorry action	1	block saying sorry rule response (A)
the saying yes action	1	block saying yes rule response (A)
the setting it to action	1	block setting it to rule response (A)
the sleeping action	1	block sleeping rule response (A)
the swinging action	1	block swinging rule response (A)
the thinking action	1	block thinking rule response (A)
the tying it to action	1	block tying rule response (A)
the waking action	1	block waking rule response (A)
the waking up action	1	block waking up rule response (A)
the quitting the game action	1	yes or no question internal rule response (A)	""
the quitting the game action	2	quit the game rule response (A)	""
the restarting the game action	1	restart the game rule response (A)	""
the restarting the game action	2	restart the game rule response (B)
the restoring the game action	1	restore the game rule response (A)
the restoring the game action	2	restore the game rule response (B)
the saving the game action	1	save the game rule response (A)
the saving the game action	2	save the game rule response (B)
the verifying the story file action	1	verify the story file rule response (A)
the verifying the story file action	2	verify the story file rule response (B)
the requesting the score action	1	announce the score rule response (A)	""
the requesting the score action	2	announce the score rule response (C)
the requesting the score action	3	announce the score rule response (B)	""
the requesting the pronoun meanings action	1	announce the pronoun meanings rule response (A)	""
the requesting the pronoun meanings action	2	announce the pronoun meanings rule response (B)	""
the requesting the pronoun meanings action	3	announce the pronoun meanings rule response (C)	""
the requesting the pronoun meanings action	4	announce the pronoun meanings rule response (D)
the switching score notification on action	1	standard report switching score notification on rule response (A)
the switching score notification off action	1	standard report switching score notification off rule response (A)
the switching the story transcript on action	1	switch the story transcript on rule response (A)
the switching the story transcript on action	2	switch the story transcript on rule response (B)
the switching the story transcript on action	3	switch the story transcript on rule response (C)
the switching the story transcript off action	1	switch the story transcript off rule response (A)
the switching the story transcript off action	2	switch the story transcript off rule response (B)
the switching the story transcript off action	3	switch the story transcript off rule response (C)
the preferring abbreviated room descriptions action	1	standard report preferring abbreviated room descriptions rule response (A)	""
the preferring unabbreviated room descriptions action	1	standard report preferring unabbreviated room descriptions rule response (A)	""
the preferring sometimes abbreviated room descriptions action	1	standard report preferring sometimes abbreviated room descriptions rule response (A)	""
--	1	generate action rule response (A)	"[command clarification break]"
--	2	generate action rule response (B)
--	3	print obituary headline rule response (A)	""
--	4	print obituary headline rule response (B)	""
--	5	print the final question rule response (A)	""
--	6	immediately undo rule response (C)
--	7	immediately undo rule response (D)
--	8	standard respond to final question rule response (A)
--	9	adjust light rule response (A)
--	10	parser error internal rule response (X)
--	11	immediately undo rule response (B)
--	12	immediately undo rule response (F)
--	13	immediately undo rule response (E)
--	14	parser command internal rule response (A)
--	15	parser command internal rule response (B)
--	16	parser command internal rule response (C)
--	17	basic visibility rule response (A)
--	17	room description body text rule response (A)
--	20	parser error internal rule response (S)
--	21	parser command internal rule response (D)
--	22	parser error internal rule response (T)
--	23	parser error internal rule response (U)
--	24	parser error internal rule response (V)
--	25	parser error internal rule response (W)
--	27	parser error internal rule response (A)
--	28	parser error internal rule response (B)	""
--	28	parser error internal rule response (C)	""
--	29	parser error internal rule response (D)
--	30	parser error internal rule response (E)
--	31	parser error internal rule response (F)
--	32	parser error internal rule response (G)
--	33	parser error internal rule response (H)
--	34	parser error internal rule response (I)
--	35	parser error internal rule response (J)
--	36	parser error internal rule response (L)
--	37	parser error internal rule response (M)
--	38	parser error internal rule response (N)
--	39	parser error internal rule response (O)
--	40	parser error internal rule response (K)
--	41	parser error internal rule response (P)
--	42	parser error internal rule response (Q)
--	43	parser nothing error internal rule response (A)
--	44	parser nothing error internal rule response (B)	""
--	45	parser clarification internal rule response (A)	""
--	46	parser clarification internal rule response (B)	""
--	47	parser clarification internal rule response (C)	""
--	48	parser clarification internal rule response (D)
--	49	parser clarification internal rule response (E)
--	50	announce the score rule response (D)
--	50	announce the score rule response (E)
--	51	action processing internal rule response (J)
--	58	carry out requested actions rule response (A)
--	59	action processing internal rule response (D)
--	60	action processing internal rule response (E)
--	61	action processing internal rule response (B)
--	62	action processing internal rule response (C)
--	63	action processing internal rule response (F)
--	64	action processing internal rule response (G)
--	65	action processing internal rule response (H)
--	66	action processing internal rule response (I)
--	67	basic accessibility rule response (A)
--	68	standard implicit taking rule response (B)	"[command clarification break]"
--	69	standard implicit taking rule response (A)	"[command clarification break]"
--	70	immediately undo rule response (A)
--	71	darkness name internal rule response (A)	""
--	71	room description heading rule response (A)	""
--	72	requested actions require persuasion rule response (A)
--	73	parser error internal rule response (R)
--	74	action processing internal rule response (A)
--	75	print obituary headline rule response (C)	""

[Rules that authors copied from the old library still ask for these.]

This is the withdrawn messages rule:
	say "[We] [need] to be holding [the noun] to put [them] on something." (A);
	say "[We] [need] to be holding [the noun] to put [them] into something." (B);
	say "[if the old-message-topic is the location][We][otherwise if the old-message-topic is a supporter]On [the old-message-topic] [we][otherwise]In [the old-message-topic] [we][end if] [can] [if the locale paragraph count > 0]also [end if]see " (C);
	say "[if the old-message-topic is the location] [here][end if].[paragraph break]" (D);
	say " ([if the old-message-topic is a supporter]on[otherwise]in[end if] [the old-message-topic])" (E).

The old-message-topic is an object that varies.

To keep (X - a value) for the old message: (- (+ old-message-topic +) = {X}; -).

To issue library message (AN - an action name) number (N - a number):
	repeat through the Table of Numbered Library Messages:
		if the old-number entry is N and there is an old-action entry and the old-action entry is AN:
			say "[text of old-response entry]";
			if there is no old-ending entry, say line break;
			stop;
	say "[bracket]Library message [N] for [AN] is not available.[close bracket][line break]".

To issue library message (AN - an action name) number (N - a number) for (X - a value):
	keep X for the old message;
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number):
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number) for (X - a value):
	keep X for the old message;
	issue library message AN number N.

To issue actor-based library message (AN - an action name) number (N - a number) for (X - a value) and (Y - a value):
	issue library message AN number N.

To issue miscellaneous library message number (N - a number):
	repeat through the Table of Numbered Library Messages:
		if the old-number entry is N and there is no old-action entry:
			say "[text of old-response entry]";
			if there is no old-ending entry, say line break;
			stop;
	say "[bracket]Miscellaneous library message [N] is not available.[close bracket][line break]".
