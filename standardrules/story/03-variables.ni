Part Three - Variables and Rulebooks

Chapter 1 - Variables

Section 1 - Situation

The player is a person that varies.
The player variable translates into Inter as "player".
The location is an object that varies.
The location variable translates into Inter as "real_location".
The score is a number that varies.
The score variable translates into Inter as "score".
The last notified score is a number that varies.
The last notified score variable translates into Inter as "last_score".
The maximum score is a number that varies.
The maximum score variable translates into Inter as "MAX_SCORE".
The turn count is a number that varies.
The turn count variable translates into Inter as "turns".
The time of day is a time that varies.
The time of day variable translates into Inter as "the_time".
The darkness witnessed is a truth state that varies.

Section 2 - Current action

The noun is an object that varies.
The noun variable translates into Inter as "noun".
The second noun is an object that varies.
The second noun variable translates into Inter as "second".
The person asked is an object that varies.
The person asked variable translates into Inter as "actor".
The reason the action failed is an action based rule that varies.
The reason the action failed variable translates into Inter as "reason_the_action_failed".
The item described is an object that varies.
The item described variable translates into Inter as "self".

Section 3 - Used when ruling on accessibility

The person reaching is an object that varies.
The person reaching variable translates into Inter as "actor".
The container in question is an object that varies.
The container in question variable translates into Inter as "parameter_object".
The supporter in question is an object that varies.
The supporter in question variable translates into Inter as "parameter_object".
The particular possession is a thing that varies.
The particular possession variable translates into Inter as "particular_possession".

Section 4 - Used when understanding typed commands

The player's command is a snippet that varies.
The player's command variable translates into Inter as "players_command".
The matched text is a snippet that varies.
The matched text variable translates into Inter as "matched_text".
The topic understood is a snippet that varies.
The topic understood variable translates into Inter as "parsed_number".
The current item from the multiple object list is an object that varies.
The current item from the multiple object list variable translates into Inter as "multiple_object_item".

Section 5 - Presentation on screen

The command prompt is a text that varies.
The command prompt variable translates into Inter as "command_prompt".
The left hand status line is a text that varies.
The left hand status line variable translates into Inter as "left_hand_status_line".
The right hand status line is a text that varies.
The right hand status line variable translates into Inter as "right_hand_status_line".
The listing group size is a number that varies.
The listing group size variable translates into Inter as "listing_size".

The command prompt is ">".
The left hand status line is usually "[the player's surroundings]".
The right hand status line is usually "[if the scoring option is active][score]/[turn count][end if]".

Section 6 - Language generation

The prior named object is an object that varies.
The prior named object variable translates into Inter as "prior_named_noun".

An object has a text called list grouping key.
The list grouping key property translates into Inter as "list_together".

Section 7 - Unindexed Standard Rules variables - Unindexed

The story title is a text that varies.
The story title variable translates into Inter as "Story".
The story author is a text that varies.
The story author variable translates into Inter as "Story_Author".
The story headline is a text that varies.
The story headline variable translates into Inter as "Headline".
The story genre is a text that varies.
The story description is a text that varies.
The release number is a number that varies.
The release number variable translates into Inter as "release_number".
The story creation year is a number that varies.

The story title is usually "Welcome".
The story headline is usually "An Interactive Fiction".
The story genre is usually "Fiction".
The release number is usually 1.

Section SR2/6b - Unindexed Standard Rules variables - Unindexed (for figures language element only)

Figure of cover is the file of cover art ("The cover art.").

Section 8 - Unindexed Standard Rules variables - Unindexed

The I6-nothing-constant is an object that varies.
The I6-varying-global is an object that varies.
The item-pushed-between-rooms is an object that varies.
The item-pushed-between-rooms variable translates into Inter as "move_pushing".
The actor-location is an object that varies.
The actor-location variable translates into Inter as "actor_location".
The scene being changed is a scene that varies.
The scene being changed variable translates into Inter as "parameter_value".
