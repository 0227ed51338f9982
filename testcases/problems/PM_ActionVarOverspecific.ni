The Pier is a room.

The taking action has an open container called the source. [ERROR PM_ActionVarOverspecific]
