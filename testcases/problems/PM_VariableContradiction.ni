The Pier is a room.

The fare is a number that varies. The fare is 3. The fare is 4. [ERROR PM_VariableContradiction]
