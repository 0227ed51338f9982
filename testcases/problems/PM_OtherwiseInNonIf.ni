The Pier is a room.

Every turn: while the Pier is dark begin; say "A"; otherwise; say "B"; end while. [ERROR PM_OtherwiseInNonIf]
