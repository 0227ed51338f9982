The Pier is a room.

The verb to draw means the draught property. [ERROR PM_RelationWithBadProperty]
