The Pier is a room.

The fare is a number that varies. The fare has a text called the note. [ERROR PM_VariableCantHaveProperties]
