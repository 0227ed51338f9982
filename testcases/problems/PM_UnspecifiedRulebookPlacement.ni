The Pier is a room.

This is the tide rule: do nothing.

The tide rule is listed before the block attacking rule. [ERROR PM_UnspecifiedRulebookPlacement]
