The Pier is a room.

Test me with "wait / undo". [ERROR PM_TestContainsUndo]
