The Pier is a room.

To reset (V - an existing variable): (- {V} = 0; -).

Every turn: reset 3. [ERROR PM_ExistingVarNotFound]
