The Pier is a room.

The waiting action has a fathom called the delay. [ERROR PM_ActionVarUnknownKOV]
