The Pier is a room.

Understand the open property as describing a room. [ERROR PM_UnknownUnpermittedProperty]
