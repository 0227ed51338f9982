The Pier is a room.

Understand nothing as the Pier. [ERROR PM_UnderstandNothingNonAction]
