The Pier is a room.

Every turn: move 3 to the Pier. [ERROR PM_TypeMismatch]
