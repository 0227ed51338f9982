"Harvest"

The Field is a room. The Barn is north of the Field.

Reaping is a scene. Reaping begins when play begins. Reaping ends early when jumping.
Supper is a scene. Supper begins when Reaping ends early.
Rest is a scene. Rest begins when Reaping ends.

When Reaping ends early: say "Early[if Reaping has ended], and over[end if]."
When Reaping ends: say "Ends[if Reaping ended early] early[end if]."
When Supper begins: say "Supper."
When Rest begins: say "Rest."

[In a condition, it is the spells of an action that are counted.]
Every turn when waiting for the second time: say "Second spell of waiting."
Before waiting for the second time: say "Second wait."
Every turn when the player has not been in the Barn for the third turn: say "Third turn without the barn."
Every turn when the player was in the Barn for one turn: say "Was in the barn."

[There is no location until the player has been placed, which is after the records are first made.]
Every turn when the location is the Field for the second turn: say "Second turn here."
Before jumping when the player is in a room (called the place) for the first time: say "First jump."

[The look that follows going is not an attempt.]
After looking for the first time: say "First look."; continue the action.

Instead of thinking:
	let L be a list of stored actions;
	add the action of jumping to L;
	add the action of looking to L;
	add the action of waiting to L;
	sort L;
	say "[L]."

Test me with "wait / wait / jump / wait / wait / north / look / look / think".
