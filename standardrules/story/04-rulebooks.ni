Chapter 2 - Rulebooks

Section 1 - The Standard Rulebooks

Turn sequence is a rulebook.
The turn sequence rulebook translates into Inter as "TURN_SEQUENCE_RB".
Scene changing is a rulebook.
When play begins is a rulebook.
The when play begins rulebook translates into Inter as "WHEN_PLAY_BEGINS_RB".
When play ends is a rulebook.
The when play ends rulebook translates into Inter as "WHEN_PLAY_ENDS_RB".
When scene begins is a scene based rulebook.
The when scene begins rulebook translates into Inter as "WHEN_SCENE_BEGINS_RB".
When scene ends is a scene based rulebook.
The when scene ends rulebook translates into Inter as "WHEN_SCENE_ENDS_RB".
Every turn is a rulebook.

Action-processing is a rulebook.
The action-processing rulebook translates into Inter as "ACTION_PROCESSING_RB".
The action-processing rulebook has a person called the actor.
The actor variable translates into Inter as "actor".
Setting action variables is a rulebook.
The setting action variables rulebook translates into Inter as "SETTING_ACTION_VARIABLES_RB".
The specific action-processing rules is a rulebook.
The specific action-processing rulebook translates into Inter as "SPECIFIC_ACTION_PROCESSING_RB".
The specific action-processing rulebook has a truth state called action in world.
The specific action-processing rulebook has a truth state called action keeping silent.
The specific action-processing rulebook has a rulebook called specific check rulebook.
The specific action-processing rulebook has a rulebook called specific carry out rulebook.
The specific action-processing rulebook has a rulebook called specific report rulebook.
The specific action-processing rulebook has a truth state called within the player's sight.
The player's action awareness rules is a rulebook.

Accessibility is a rulebook.
The accessibility rulebook translates into Inter as "ACCESSIBILITY_RB".
Reaching inside is an object based rulebook.
The reaching inside rulebook translates into Inter as "REACHING_INSIDE_RB".
The reaching inside rules have outcomes allow access (success) and deny access (failure).
Reaching outside is an object based rulebook.
The reaching outside rulebook translates into Inter as "REACHING_OUTSIDE_RB".
The reaching outside rules have outcomes allow access (success) and deny access (failure).
Visibility is a rulebook.
The visibility rulebook translates into Inter as "VISIBLE_RB".
The visibility rules have outcomes there is sufficient light (failure) and there is insufficient light (success).

Persuasion is a rulebook.
The persuasion rulebook translates into Inter as "PERSUADE_RB".
The persuasion rules have outcomes persuasion succeeds (success) and persuasion fails (failure).
Unsuccessful attempt by is a rulebook.
The unsuccessful attempt by rulebook translates into Inter as "UNSUCCESSFUL_ATTEMPT_RB".
The unsuccessful attempt by rules have default success.

Before is a rulebook.
Instead is a rulebook.
The instead rules have default failure.
Check is a rulebook.
Carry out is a rulebook.
After is a rulebook.
The after rulebook translates into Inter as "AFTER_RB".
The after rules have default success.
Report is a rulebook.
The report rulebook translates into Inter as "REPORT_RB".

The does the player mean rules is a rulebook.
The does the player mean rulebook translates into Inter as "DOES_THE_PLAYER_MEAN_RB".
The does the player mean rules have outcomes it is very likely, it is likely, it is possible, it is unlikely and it is very unlikely.
The multiple action processing rules is a rulebook.
The multiple action processing rulebook translates into Inter as "MULTIPLE_ACTION_PROCESSING_RB".

Section 2 - The Standard Rules

The little-used do nothing rule translates into Inter as "LITTLE_USED_DO_NOTHING_R".

[Starting up.]

The initialise memory rule translates into Inter as "INITIALISE_MEMORY_R".
The virtual machine startup rule translates into Inter as "VIRTUAL_MACHINE_STARTUP_R".
The seed random number generator rule translates into Inter as "SEED_RANDOM_NUMBER_GENERATOR_R".
The update chronological records rule translates into Inter as "UPDATE_CHRONOLOGICAL_RECORDS_R".
The position player in model world rule translates into Inter as "POSITION_PLAYER_IN_MODEL_R".

This is the declare everything initially unmentioned rule:
	forget-all-mentions.

This is the start in the correct scenes rule:
	follow the scene changing rules.

This is the when play begins stage rule:
	follow the when play begins rules.

This is the fix baseline scoring rule:
	now the last notified score is the score.

This is the display banner rule:
	say "[banner text]".

This is the initial room description rule:
	try looking.

The start in the correct scenes rule is listed first in the startup rulebook.
The position player in model world rule is listed first in the startup rulebook.
The declare everything initially unmentioned rule is listed first in the startup rulebook.
The update chronological records rule is listed first in the startup rulebook.
The seed random number generator rule is listed first in the startup rulebook.
The virtual machine startup rule is listed first in the startup rulebook.
The initialise memory rule is listed first in the startup rulebook.
The when play begins stage rule is listed in the startup rulebook.
The fix baseline scoring rule is listed in the startup rulebook.
The display banner rule is listed in the startup rulebook.
The initial room description rule is listed in the startup rulebook.

[One turn.]

The parse command rule translates into Inter as "PARSE_COMMAND_R".
The generate action rule translates into Inter as "GENERATE_ACTION_R" with
	"(considering the first sixteen objects only)[command clarification break]" (A),
	"Nothing to do!" (B).
The timed events rule translates into Inter as "TIMED_EVENTS_R".
The advance time rule translates into Inter as "ADVANCE_TIME_R".
The adjust light rule translates into Inter as "ADJUST_LIGHT_R" with
	"[It] [are] [if story tense is present tense]now [end if]pitch dark in [if story tense is present tense]here[else]there[end if]!" (A).
The note object acquisitions rule translates into Inter as "NOTE_OBJECT_ACQUISITIONS_R".

A first turn sequence rule (this is the every turn stage rule):
	follow the every turn rules.

A first turn sequence rule:
	follow the scene changing rules.

A last turn sequence rule:
	follow the scene changing rules.

This is the notify score changes rule:
	if the score is not the last notified score:
		issue score notification message;
		now the last notified score is the score.

The generate action rule is listed first in the turn sequence rulebook.
The declare everything initially unmentioned rule is listed first in the turn sequence rulebook.
The parse command rule is listed first in the turn sequence rulebook.
The timed events rule is listed in the turn sequence rulebook.
The advance time rule is listed in the turn sequence rulebook.
The update chronological records rule is listed in the turn sequence rulebook.
The adjust light rule is listed last in the turn sequence rulebook.
The note object acquisitions rule is listed last in the turn sequence rulebook.
The notify score changes rule is listed last in the turn sequence rulebook.

The scene change machinery rule translates into Inter as "SCENE_CHANGE_MACHINERY_R".
The scene change machinery rule is listed last in the scene changing rulebook.

[Shutting down.]

The resurrect player if asked rule translates into Inter as "RESURRECT_PLAYER_IF_ASKED_R".
The ask the final question rule translates into Inter as "ASK_FINAL_QUESTION_R".

This is the when play ends stage rule:
	follow the when play ends rules.

This is the print player's obituary rule:
	carry out the printing the player's obituary activity.

The when play ends stage rule is listed first in the shutdown rulebook.
The resurrect player if asked rule is listed last in the shutdown rulebook.
The print player's obituary rule is listed last in the shutdown rulebook.
The ask the final question rule is listed last in the shutdown rulebook.

Section 3 - The Entire Game scene

The Entire Game is a scene.
The Entire Game begins when the story has not ended.
The Entire Game ends when the story has ended.
