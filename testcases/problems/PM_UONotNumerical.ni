The Pier is a room.

Use scoring of at least 3. [ERROR PM_UONotNumerical]
