The Pier is a room.

The Understand token bearing translates into Inter as "BearingToken".
The Understand token bearing translates into Inter as "HeadingToken". [ERROR PM_GrammarTranslatedAlready]
