The Pier is a room.

The Pier translates into French as la Jetée. [WARNING PM_UnusedTranslation]
