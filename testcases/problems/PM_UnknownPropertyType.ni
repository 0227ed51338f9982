The Pier is a room.

The verb to cost means the toll property. [ERROR PM_RelationWithBadProperty]

The Pier costs 3. [ERROR PM_UnknownPropertyType]
