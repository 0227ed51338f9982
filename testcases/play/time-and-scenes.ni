"Bakery"

Use scoring. The maximum score is 10. The time of day is 3:57 PM.

Table of Rankings
Score	Rank
0	"Apprentice"
5	"Baker"

The Bakery is a room. The oven is a device in the Bakery. The cap is a wearable thing in the Bakery.

At 4 PM: say "It is [time of day in words]."
After switching on the oven:
	increase the score by 5;
	the loaf rises in two turns from now.
At the time when the loaf rises: say "The loaf rises at [time of day]."
Every turn when the oven was switched off and the oven is switched on, say "The oven has just come on."
Every turn when the cap has been worn for exactly two turns, say "The cap itches."

Proving is a scene. "The dough waits." Proving begins when play begins.
Proving ends well when the oven is switched on. Proving ends badly when the time since Proving began is 20 minutes.
Baking is a recurring scene. Baking begins when Proving ends well. Baking ends when the time since Baking began is 3 minutes.
A scene can be warm or cool. Baking is warm.
When a warm scene ends: say "[Scene being changed] is over."
When Proving ends well: say "Well proved."
When Proving ends: if Proving ended well and Proving did not end badly, say "Not badly."
Every turn during a warm scene, say "It is warm."
Instead of jumping: say "[7 hours before 5:30 AM], [minutes part of 12:41 PM], [4:45 PM in words], [4:01 PM in words]."
Instead of sleeping: end the story saying "You doze".
Instead of thinking: end the story finally saying "You retire".
When play ends:
	if the story has not ended finally:
		say "Someone shakes you.";
		resume the story.

Test me with "scenes / wear cap / z / switch on oven / z / z / z / score / jump / sleep / think".
