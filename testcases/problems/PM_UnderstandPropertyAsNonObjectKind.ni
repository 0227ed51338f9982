The Pier is a room.

Understand the open property as describing a number. [ERROR PM_UnderstandPropertyAsNonObjectKind]
