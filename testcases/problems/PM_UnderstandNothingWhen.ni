The Pier is a room.

Understand nothing as waiting when the Pier is dark. [ERROR PM_UnderstandNothingWhen]
