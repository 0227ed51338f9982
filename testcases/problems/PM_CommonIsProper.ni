The Pier is a room.

A door is 3. [ERROR PM_CommonIsProper]
