The Pier is a room.

Every turn: say "A[or]B". [ERROR PM_ComplicatedSayStructure]
