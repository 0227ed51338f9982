Section 4 - Posthumous activities

Amusing a victorious player is an activity.
The amusing a victorious player activity translates into Inter as "AMUSING_A_VICTORIOUS_PLAYER_ACT".
Printing the player's obituary is an activity.
The printing the player's obituary activity translates into Inter as "PRINTING_PLAYERS_OBITUARY_ACT".
Handling the final question is an activity.
The handling the final question activity translates into Inter as "DEALING_WITH_FINAL_QUESTION_ACT".

The print obituary headline rule translates into Inter as "PRINT_OBITUARY_HEADLINE_R" with
	" You have died " (A),
	" You have won " (B),
	" The End " (C).
The print final score rule translates into Inter as "PRINT_FINAL_SCORE_R".
The display final status line rule translates into Inter as "DISPLAY_FINAL_STATUS_LINE_R".
The print obituary headline rule is listed last in the for printing the player's obituary rulebook.
The print final score rule is listed last in the for printing the player's obituary rulebook.
The display final status line rule is listed last in the for printing the player's obituary rulebook.

The immediately restart the VM rule translates into Inter as "IMMEDIATELY_RESTART_VM_R".
The immediately restore saved game rule translates into Inter as "IMMEDIATELY_RESTORE_SAVED_R".
The immediately quit rule translates into Inter as "IMMEDIATELY_QUIT_R".
The immediately undo rule translates into Inter as "IMMEDIATELY_UNDO_R" with
	"The use of 'undo' is forbidden in this story." (A),
	"You can't 'undo' what hasn't been done!" (B),
	"Your interpreter does not provide 'undo'. Sorry!" (C),
	"'Undo' failed. Sorry!" (D),
	"[bracket]Previous turn undone.[close bracket]" (E),
	"'Undo' capacity exhausted. Sorry!" (F).
The read the final answer rule translates into Inter as "READ_FINAL_ANSWER_R".

This is the print the final prompt rule:
	say "> [run paragraph on]" (A).

The print the final question rule is listed in the before handling the final question rulebook.
The print the final prompt rule is listed in the before handling the final question rulebook.
The read the final answer rule is listed last in the before handling the final question rulebook.
The standard respond to final question rule is listed last in the for handling the final question rulebook.

Section 5 - The Final Question

To decide whether final-option (N - a number) is on-offer:
	choose row N in the Table of Final Question Options;
	if there is no only if victorious entry, decide no;
	if the only if victorious entry is true and the story has not ended finally, decide no;
	if there is a final response rule entry, decide yes;
	if there is no final response activity entry, decide no;
	if the final response activity entry is empty, decide no;
	decide yes.

This is the print the final question rule:
	let the options left be 0;
	repeat with N running from 1 to the number of rows in the Table of Final Question Options:
		choose row N in the Table of Final Question Options;
		if there is a final question wording entry and final-option N is on-offer, increment the options left;
	if the options left is 0, abide by the immediately quit rule;
	say "Would you like to " (A);
	repeat with N running from 1 to the number of rows in the Table of Final Question Options:
		choose row N in the Table of Final Question Options;
		if there is a final question wording entry and final-option N is on-offer:
			say the final question wording entry;
			decrement the options left;
			if the options left is 0:
				say "?[line break]";
			otherwise if the options left is 1:
				if the serial comma option is active, say ",";
				say " or " (B);
			otherwise:
				say ", ".

This is the standard respond to final question rule:
	repeat with N running from 1 to the number of rows in the Table of Final Question Options:
		choose row N in the Table of Final Question Options;
		if final-option N is on-offer and the player's command matches the topic entry:
			if there is a final response rule entry, abide by the final response rule entry;
			otherwise carry out the final response activity entry activity;
			rule succeeds;
	say "Please give one of the answers above." (A).

Section 6 - Final question options

Table of Final Question Options
final question wording	only if victorious	topic	final response rule (a rule)	final response activity (an activity)
"RESTART"	false	"restart"	immediately restart the VM rule	--
"RESTORE a saved game"	false	"restore"	immediately restore saved game rule	--
"see some suggestions for AMUSING things to do"	true	"amusing"	--	amusing a victorious player
"QUIT"	false	"quit"	immediately quit rule	--
"UNDO the last command"	false	"undo"	immediately undo rule	--
