The Pier is a room.

Every turn: weigh anchor. [ERROR PM_UnknownPhrase]
