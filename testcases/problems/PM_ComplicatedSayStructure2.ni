The Pier is a room.

Every turn: say "A[at random]". [ERROR PM_ComplicatedSayStructure2]
