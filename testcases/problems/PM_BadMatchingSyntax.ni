The Pier is a room.

The waiting action has a number called the delay (known as "for"). [ERROR PM_BadMatchingSyntax]
