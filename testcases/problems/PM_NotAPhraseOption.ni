The Pier is a room.

To row, hard or fast: do nothing.

Every turn: row, gently. [ERROR PM_NotAPhraseOption]
