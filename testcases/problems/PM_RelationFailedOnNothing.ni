The Pier is a room.

Nothing is in the Pier. [ERROR PM_RelationFailedOnNothing]
