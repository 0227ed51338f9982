The Pier is a room.

Every turn: add 3 to {1, 2}. [ERROR PM_NotAnLvalue]
