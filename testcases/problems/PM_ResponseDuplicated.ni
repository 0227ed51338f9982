The Pier is a room.

This is the tide rule: say "In." (A); say "Out." (A). [ERROR PM_ResponseDuplicated]
