The Pier is a room.

A number variable is a text that varies. [ERROR PM_VariablesEquated]
