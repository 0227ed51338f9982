The Pier is a room.

To tour (R - a room): do nothing.

Every turn: tour nothing. [ERROR PM_NothingForSomething]
