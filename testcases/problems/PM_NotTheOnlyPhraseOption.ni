The Pier is a room.

To row, hard: do nothing.

Every turn: row, gently. [ERROR PM_NotTheOnlyPhraseOption]
