The Pier is a room.

Every turn: say "[one of]A[or]B". [ERROR PM_ComplicatedSayStructure3]
