The Pier is a room.

Fishing is an action applying to nothing and applying to one thing. [ERROR PM_ActionClauseRepeated]
