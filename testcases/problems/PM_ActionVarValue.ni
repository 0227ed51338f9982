The Pier is a room.

The waiting action has a value called the delay. [ERROR PM_ActionVarValue]
