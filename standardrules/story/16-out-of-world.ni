Section 9 - Standard actions which happen out of world

Quitting the game is an action out of world and applying to nothing.
The quitting the game action translates into Inter as "Quit".
The quit the game rule translates into Inter as "QUIT_THE_GAME_R" with
	"Are you sure you want to quit? " (A).
The quit the game rule is listed in the carry out quitting the game rulebook.

Saving the game is an action out of world and applying to nothing.
The saving the game action translates into Inter as "Save".
The save the game rule translates into Inter as "SAVE_THE_GAME_R" with
	"Save failed." (A),
	"Ok." (B).
The save the game rule is listed in the carry out saving the game rulebook.

Restoring the game is an action out of world and applying to nothing.
The restoring the game action translates into Inter as "Restore".
The restore the game rule translates into Inter as "RESTORE_THE_GAME_R" with
	"Restore failed." (A),
	"Ok." (B).
The restore the game rule is listed in the carry out restoring the game rulebook.

Restarting the game is an action out of world and applying to nothing.
The restarting the game action translates into Inter as "Restart".
The restart the game rule translates into Inter as "RESTART_THE_GAME_R" with
	"Are you sure you want to restart? " (A),
	"Failed." (B).
The restart the game rule is listed in the carry out restarting the game rulebook.

Verifying the story file is an action out of world and applying to nothing.
The verifying the story file action translates into Inter as "Verify".
The verify the story file rule translates into Inter as "VERIFY_THE_STORY_FILE_R" with
	"The game file has verified as intact." (A),
	"The game file did not verify as intact, and may be corrupt." (B).
The verify the story file rule is listed in the carry out verifying the story file rulebook.

Switching the story transcript on is an action out of world and applying to nothing.
The switching the story transcript on action translates into Inter as "ScriptOn".
The switch the story transcript on rule translates into Inter as "SWITCH_TRANSCRIPT_ON_R" with
	"Transcripting is already on." (A),
	"Start of a transcript of:" (B),
	"Attempt to begin transcript failed." (C).
The switch the story transcript on rule is listed in the carry out switching the story transcript on rulebook.

Switching the story transcript off is an action out of world and applying to nothing.
The switching the story transcript off action translates into Inter as "ScriptOff".
The switch the story transcript off rule translates into Inter as "SWITCH_TRANSCRIPT_OFF_R" with
	"Transcripting is already off." (A),
	"[line break]End of transcript." (B),
	"Attempt to end transcript failed." (C).
The switch the story transcript off rule is listed in the carry out switching the story transcript off rulebook.

Requesting the story file version is an action out of world and applying to nothing.
The requesting the story file version action translates into Inter as "Version".
The announce the story file version rule translates into Inter as "ANNOUNCE_STORY_FILE_VERSION_R".
The announce the story file version rule is listed in the carry out requesting the story file version rulebook.

Requesting the score is an action out of world and applying to nothing.
The requesting the score action translates into Inter as "Score".
The announce the score rule translates into Inter as "ANNOUNCE_SCORE_R" with
	"[if the story has ended]In that game you scored[otherwise]You have so far scored[end if] [score] out of a possible [maximum score], in [turn count] turn[s]" (A),
	", earning you the rank of " (B),
	"[There] [are] no score in this story." (C),
	"[bracket]Your score has just gone up by [number understood in words] point[s].[close bracket]" (D),
	"[bracket]Your score has just gone down by [number understood in words] point[s].[close bracket]" (E).
The announce the score rule is listed in the carry out requesting the score rulebook.

Preferring abbreviated room descriptions is an action out of world and applying to nothing.
The preferring abbreviated room descriptions action translates into Inter as "LMode3".
The prefer abbreviated room descriptions rule translates into Inter as "PREFER_ABBREVIATED_R".
The prefer abbreviated room descriptions rule is listed in the carry out preferring abbreviated room descriptions rulebook.
The standard report preferring abbreviated room descriptions rule translates into Inter as "REP_PREFER_ABBREVIATED_R" with
	" is now in its 'superbrief' mode, which always gives short descriptions of locations (even if you haven't been there before)." (A).
The standard report preferring abbreviated room descriptions rule is listed in the report preferring abbreviated room descriptions rulebook.

Preferring unabbreviated room descriptions is an action out of world and applying to nothing.
The preferring unabbreviated room descriptions action translates into Inter as "LMode2".
The prefer unabbreviated room descriptions rule translates into Inter as "PREFER_UNABBREVIATED_R".
The prefer unabbreviated room descriptions rule is listed in the carry out preferring unabbreviated room descriptions rulebook.
The standard report preferring unabbreviated room descriptions rule translates into Inter as "REP_PREFER_UNABBREVIATED_R" with
	" is now in its 'verbose' mode, which always gives long descriptions of locations (even if you've been there before)." (A).
The standard report preferring unabbreviated room descriptions rule is listed in the report preferring unabbreviated room descriptions rulebook.

Preferring sometimes abbreviated room descriptions is an action out of world and applying to nothing.
The preferring sometimes abbreviated room descriptions action translates into Inter as "LMode1".
The prefer sometimes abbreviated room descriptions rule translates into Inter as "PREFER_SOMETIMES_ABBREVIATED_R".
The prefer sometimes abbreviated room descriptions rule is listed in the carry out preferring sometimes abbreviated room descriptions rulebook.
The standard report preferring sometimes abbreviated room descriptions rule translates into Inter as "REP_PREFER_SOMETIMES_ABBR_R" with
	" is now in its 'brief' printing mode, which gives long descriptions of places never before visited and short descriptions otherwise." (A).
The standard report preferring sometimes abbreviated room descriptions rule is listed in the report preferring sometimes abbreviated room descriptions rulebook.

Switching score notification on is an action out of world and applying to nothing.
The switching score notification on action translates into Inter as "NotifyOn".
The switch score notification on rule translates into Inter as "SWITCH_SCORE_NOTIFY_ON_R".
The switch score notification on rule is listed in the carry out switching score notification on rulebook.
The standard report switching score notification on rule translates into Inter as "REP_SWITCH_NOTIFY_ON_R" with
	"Score notification on." (A).
The standard report switching score notification on rule is listed in the report switching score notification on rulebook.

Switching score notification off is an action out of world and applying to nothing.
The switching score notification off action translates into Inter as "NotifyOff".
The switch score notification off rule translates into Inter as "SWITCH_SCORE_NOTIFY_OFF_R".
The switch score notification off rule is listed in the carry out switching score notification off rulebook.
The standard report switching score notification off rule translates into Inter as "REP_SWITCH_NOTIFY_OFF_R" with
	"Score notification off." (A).
The standard report switching score notification off rule is listed in the report switching score notification off rulebook.

Requesting the pronoun meanings is an action out of world and applying to nothing.
The requesting the pronoun meanings action translates into Inter as "Pronouns".
The announce the pronoun meanings rule translates into Inter as "ANNOUNCE_PRONOUN_MEANINGS_R" with
	"At the moment, " (A),
	"means " (B),
	"is unset" (C),
	"no pronouns are known to the game." (D).
The announce the pronoun meanings rule is listed in the carry out requesting the pronoun meanings rulebook.
