The Pier is a room.

Understand the open property as naming a door. [ERROR PM_BadUnderstandProperty]
