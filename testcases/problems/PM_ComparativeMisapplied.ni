The Pier is a room.

Definition: a container is big if its carrying capacity is 9 or more.

Every turn: if the player is bigger than "x", say "Odd." [ERROR PM_ComparativeMisapplied]
