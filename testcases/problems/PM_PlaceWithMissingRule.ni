The Pier is a room.

This is the tide rule: do nothing.

The tide rule is listed before the block attacking rule in the every turn rules. [ERROR PM_PlaceWithMissingRule]
