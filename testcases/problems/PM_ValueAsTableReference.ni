The Pier is a room.

Every turn: blank out 3. [ERROR PM_ValueAsTableReference]
