The Pier is a room.

Understand "" as the Pier. [ERROR PM_UnderstandEmptyText]
