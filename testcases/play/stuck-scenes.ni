The Loft is a room. The tally is a number that varies.

Flicker is a recurring scene. Flicker begins when jumping. Flicker ends when jumping.
When Flicker begins: increment the tally.

Instead of waiting: say "[tally]."

Test me with "jump / z".
