The Pier is a room.

Every turn: say unicode 70000. [ERROR PM_UnicodeOutOfRange]
