The Pier is a room.

A door can be open or not open. [ERROR PM_MiscellaneousEOProblem]
