The Pier is a room.

The fare is 3. [ERROR PM_ObjectIsValue]
