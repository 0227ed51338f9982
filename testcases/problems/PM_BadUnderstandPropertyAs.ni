The Pier is a room.

Understand the open property as describing a gizmo. [ERROR PM_BadUnderstandPropertyAs]
