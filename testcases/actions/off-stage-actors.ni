"Wings"

The Stage is a room. The Foyer is north of the Stage. The understudy is a woman. The prop is in the Stage.


Instead of waiting:
	repeat with P running through off-stage people:
		try P exiting;
		say "[The P]: [if rule succeeded]out[otherwise][reason the action failed][end if].";
		try P going north;
		try P taking the prop;
		try P looking;
		try P getting off the prop;
		say "Held by [holder of P]."

Test me with "wait".
