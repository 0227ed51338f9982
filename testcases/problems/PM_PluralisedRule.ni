The Pier is a room.

This is the tide rules: do nothing. [ERROR PM_PluralisedRule]
