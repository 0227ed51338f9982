The Pier is a room.

This is the tide rule: say "In." (A).

Every turn: let R be the tide rule response (B). [ERROR PM_NoSuchResponse]
