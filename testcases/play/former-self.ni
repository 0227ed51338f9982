"Swap"

The Cell is a room. The warder is a man in the Cell.
Instead of jumping: now the player is the warder.

Test me with "jump / kiss former self / look".
