The Pier is a room.

This is the tide rule: say "In." (A).

The tide rule response (A) is 3. [ERROR PM_ResponseNotText]
