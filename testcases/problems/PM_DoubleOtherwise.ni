The Pier is a room.

Every turn: if the Pier is dark begin; say "A"; otherwise; say "B"; otherwise; say "C"; end if. [ERROR PM_DoubleOtherwise]
