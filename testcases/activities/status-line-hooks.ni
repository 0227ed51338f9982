The Loft is a room. The tally is a number that varies.

Before constructing the status line: increment the tally.
After constructing the status line: increase the tally by 10.

Instead of waiting: say "[tally]."
Instead of sleeping: end the story.
After printing the player's obituary: say "[tally]."

Test me with "z / z / sleep".
