The Pier is a room.

This is the tide rule: do nothing.

The tide rule is listed in the harbour rules. [ERROR PM_NoSuchRulebookPlacement]
