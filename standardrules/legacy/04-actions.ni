Section - the singing action (if action "singing")

Singing is an action applying to nothing.
Understand "sing" as singing.

Check an actor singing (this is the block singing rule):
	if the actor is the player, say "[We] [are] in no voice for singing." (A);
	stop the action.

Section - the swearing mildly action (if action "swearing mildly")

Swearing mildly is an action applying to nothing.
Understand "bother" or "curses" or "drat" or "darn" as swearing mildly.

Check an actor swearing mildly (this is the block swearing mildly rule):
	if the actor is the player, say "That relieves the feelings a little." (A);
	stop the action.

Section - the swearing obscenely action (if action "swearing obscenely")

Swearing obscenely is an action applying to nothing.
Understand "damn" or "shit" or "fuck" as swearing obscenely.

Check an actor swearing obscenely (this is the block swearing obscenely rule):
	if the actor is the player, say "Strong words change nothing." (A);
	stop the action.

Section - the praying action (if action "praying")

Praying is an action applying to nothing.
Understand "pray" as praying.

Check an actor praying (this is the block praying rule):
	if the actor is the player, say "No answer comes." (A);
	stop the action.

Section - the swimming action (if action "swimming")

Swimming is an action applying to nothing.
Understand "dive" or "swim" as swimming.

Check an actor swimming (this is the block swimming rule):
	if the actor is the player, say "There is nowhere to swim." (A);
	stop the action.

Section - the blowing action (if action "blowing")

Blowing is an action applying to one carried thing.
Understand "blow [something preferably held]" as blowing.

Check an actor blowing (this is the block blowing rule):
	if the actor is the player, say "Blowing would achieve nothing." (A);
	stop the action.

Section - the digging action (if action "digging")

Digging is an action applying to one thing.
Understand "dig [something]" as digging.

Check an actor digging (this is the block digging rule):
	if the actor is the player, say "Digging would achieve nothing." (A);
	stop the action.

Section - the filling action (if action "filling")

Filling is an action applying to one thing.
Understand "fill [something]" as filling.

Check an actor filling (this is the block filling rule):
	if the actor is the player, say "There is nothing here to fill it with." (A);
	stop the action.

Section - the jumping over action (if action "jumping over")

Jumping over is an action applying to one thing.
Understand "jump over [something]" as jumping over.

Check an actor jumping over (this is the block jumping over rule):
	if the actor is the player, say "Jumping over it would achieve nothing." (A);
	stop the action.

Section - the block listening rule (if "block listening rule" unless "block listening rule")

The report listening rule is not listed in any rulebook.

Check an actor listening to (this is the block listening rule):
	if the actor is the player, say "[We] [hear] nothing unexpected." (A);
	stop the action.

Section - the block smelling rule (if "block smelling rule" unless "block smelling rule")

The report smelling rule is not listed in any rulebook.

Check an actor smelling (this is the block smelling rule):
	if the actor is the player, say "[We] [smell] nothing unexpected." (A);
	stop the action.

Section - the block tasting rule (if "block tasting rule" unless "block tasting rule")

The report tasting rule is not listed in any rulebook.

Check an actor tasting (this is the block tasting rule):
	if the actor is the player, say "[We] [taste] nothing unexpected." (A);
	stop the action.

Section - the block jumping rule (if "block jumping rule" unless "block jumping rule")

The report jumping rule is not listed in any rulebook.

Check an actor jumping (this is the block jumping rule):
	if the actor is the player, say "[We] [jump] on the spot." (A);
	stop the action.

Section - the block waving hands rule (if "block waving hands rule" unless "block waving hands rule")

The report waving hands rule is not listed in any rulebook.

Check an actor waving hands (this is the block waving hands rule):
	if the actor is the player, say "[We] [wave]." (A);
	stop the action.

Section - the block rubbing rule (if "block rubbing rule" unless "block rubbing rule")

The report rubbing rule is not listed in any rulebook.

Check an actor rubbing (this is the block rubbing rule):
	if the actor is the player, say "[We] [rub] [the noun]." (A);
	stop the action.

Section - the can't put onto something being carried rule (if "can't put onto something being carried rule" unless "can't put onto something being carried rule")

Check an actor putting something on (this is the can't put onto something being carried rule):
	if the actor encloses the second noun:
		if the actor is the player, say "[We] would have to put [the second noun] down first." (A);
		stop the action.

Section - the use inventory to set pronouns rule (if "use inventory to set pronouns rule" unless "use inventory to set pronouns rule")

Carry out taking inventory (this is the use inventory to set pronouns rule):
	repeat with the item running through things had by the player:
		set pronouns from the item.

Section - the requesting the full score action (if action "requesting the full score")

Requesting the full score is an action out of world.
Understand "fullscore" or "full" or "full score" as requesting the full score.

Carry out requesting the full score (this is the announce the full score rule): try requesting the score.
