The Pier is a room.

Every turn (this is the tide rule): do nothing.

The tide rule is listed before the tide rule in the every turn rules. [ERROR PM_BeforeOrAfterSelf]
