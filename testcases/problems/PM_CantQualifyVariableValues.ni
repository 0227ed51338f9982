The Pier is a room.

The fare is a number that varies. The fare is never 3. [ERROR PM_CantQualifyVariableValues]
