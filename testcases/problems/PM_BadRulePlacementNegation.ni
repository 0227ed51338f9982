The Pier is a room.

This is the tide rule: do nothing.

The tide rule is not listed last in the every turn rules. [ERROR PM_BadRulePlacementNegation]
