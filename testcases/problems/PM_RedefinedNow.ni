The Pier is a room.

To now rest: say "Zzz." [ERROR PM_RedefinedNow]
