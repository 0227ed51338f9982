The Porch is a room. The Garden is north of the Porch. The swing is an enterable supporter in the Porch.
The player is on the swing.

Check an actor going (this is the stand up before going rule):
	if the actor is on a supporter:
		say "You leap off.";
		silently try the actor exiting.

Test me with "n".
