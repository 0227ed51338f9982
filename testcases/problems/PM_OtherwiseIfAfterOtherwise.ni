The Pier is a room.

Every turn: if the Pier is dark begin; say "A"; otherwise; say "B"; otherwise if 1 is 2; say "C"; end if. [ERROR PM_OtherwiseIfAfterOtherwise]
