The Pier is a room.

Every turn: say "[if the Pier is dark][one of]A[end if][or]B[at random]". [ERROR PM_ComplicatedSayStructure4]
