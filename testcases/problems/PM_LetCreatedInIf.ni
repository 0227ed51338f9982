The Pier is a room.

Every turn: if the Pier is dark, let N be 3. [ERROR PM_LetCreatedInIf]
