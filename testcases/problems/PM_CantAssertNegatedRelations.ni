The Pier is a room.

The rope is a thing which is not in the Pier. [ERROR PM_CantAssertNegatedRelations]
