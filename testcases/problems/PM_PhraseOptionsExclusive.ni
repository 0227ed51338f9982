The Pier is a room.

To row, hard or fast: do nothing.

Every turn: row, hard and fast. [ERROR PM_PhraseOptionsExclusive]
