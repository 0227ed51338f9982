The Pier is a room.

To warn unless (C - a condition): say "Careful." [ERROR PM_NoninlineUsesNonvalues]
