The Pier is a room.

Test me with "look". Test me with "wait". [ERROR PM_TestDuplicate]
