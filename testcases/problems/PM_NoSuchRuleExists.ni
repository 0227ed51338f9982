The Pier is a room.

The tide rule is listed in the every turn rules. [ERROR PM_NoSuchRuleExists]
