Version 1 of Skeleton Keys by Emily Short begins here.

"Lets several keys fit one lock. This is nib's stand-in for the extension of this name by Emily Short."

Section 1 - Multiple locking (in place of Section 9 - Lockability in Standard Rules by Graham Nelson)

A door can be lockable. A door is usually not lockable.
A door can be locked or unlocked. A door is usually unlocked.
A door has an object called matching key.
A locked door is usually lockable.
A locked door is usually closed.
A lockable door is usually openable.

A container can be lockable. A container is usually not lockable.
A container can be locked or unlocked. A container is usually unlocked.
A container has an object called matching key.
A locked container is usually lockable.
A locked container is usually closed.
A lockable container is usually openable.

Lock-fitting relates various things to various things.
The verb to unlock means the lock-fitting relation.

Section 2 - (for use without Locksmith by Emily Short)

To fit is a verb.

The right second rule is listed instead of the can't unlock without the correct key rule in the check unlocking it with rulebook.
The right second rule is listed instead of the can't lock without the correct key rule in the check locking it with rulebook.

This is the right second rule:
	if the actor does not carry the second noun:
		if the actor is the player, say "[We]['re not] carrying [the second noun]." (A);
		stop the action;
	if the second noun does not unlock the noun:
		say "[The second noun] [do not fit] [the noun]." (B);
		stop the action.

Skeleton Keys ends here.

---- DOCUMENTATION ----

This is nib's own version of Skeleton Keys, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

Any number of things can unlock the same door or container. Say "the key unlocks the door" for each: the "matching key" property is no longer consulted. This works with or without Locksmith.

Example: * Caretaker - A master key.

	*: "Caretaker"

	Include Skeleton Keys by Emily Short.

	The Corridor is a room. The locker is a locked container in the Corridor. The player carries a tin key and a master key.
	The tin key unlocks the locker. The master key unlocks the locker.

	Test me with "unlock locker with tin key / lock locker with master key".
