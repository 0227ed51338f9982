The Pier is a room.

3 can be lucky. [ERROR PM_NonObjectCanBe]
