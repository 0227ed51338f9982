The Pier is a room.

The fog is a backdrop which is not everywhere. [ERROR PM_CantAssertNegatedEverywhere]
