The Pier is a room.

3 is everywhere. [ERROR PM_ValueEverywhere]
