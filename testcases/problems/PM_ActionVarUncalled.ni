The Pier is a room.

The waiting action has a number. [ERROR PM_ActionVarUncalled]
