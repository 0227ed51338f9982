The Pier is a room.

Every turn: let N be (2 + 3. [ERROR PM_UnpairedBrackets]
