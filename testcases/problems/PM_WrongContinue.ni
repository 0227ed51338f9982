The Pier is a room.

Every turn: continue. [ERROR PM_WrongContinue]
