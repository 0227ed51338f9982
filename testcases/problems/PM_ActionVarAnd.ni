The Pier is a room.

The waiting action has a number called the delay and wait. [ERROR PM_ActionVarAnd]
