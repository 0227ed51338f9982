The Pier is a room.

This is the rule: do nothing. [ERROR PM_NamelessRule]
