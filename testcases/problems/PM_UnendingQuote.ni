The Pier is a room.

[ERROR PM_UnendingQuote] The description of the Pier is "Wet planks.
