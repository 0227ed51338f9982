The Pier is a room.

The verb to glow means the lit property. [ERROR PM_RelationWithEitherOrProperty]
