The Pier is a room.

There is a thing called hook, line and sinker. [ERROR PM_CommaInName]
