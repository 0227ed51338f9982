The Pier is a room.

This is the tide rule: do nothing.

The tide rule is listed somewhere handy. [ERROR PM_ImproperRulePlacement]
