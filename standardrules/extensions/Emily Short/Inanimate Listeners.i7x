Version 1 of Inanimate Listeners by Emily Short begins here.

"Lets the player speak to things that are not people. This is nib's stand-in for the extension of this name by Emily Short."

Use authorial modesty.

A thing can be addressable.
The addressable property translates into Inter as "talkable".

Persuasion rule for asking an addressable thing (called the target) to try doing something (this is the unsuccessful persuasion of inanimate objects rule):
	if the target is not a person, say "[The target] [cannot] do everything a person can." (A).

Inanimate Listeners ends here.

---- DOCUMENTATION ----

This is nib's own version of Inanimate Listeners, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

The player can ask, tell, answer or give orders to an "addressable" thing, as if it were a person. Orders are refused unless the story has persuasion rules for them.

Example: * Entryphone - A grille that answers.

	*: "Entryphone"

	Include Inanimate Listeners by Emily Short.

	The Porch is a room. The grille is an addressable thing in the Porch. It is fixed in place.

	Instead of asking the grille about something, say "'Nobody is home,' it crackles."

	Test me with "ask grille about parcel / grille, jump".
