The Pier is a room.

To count to 3: 3 bells ring. [ERROR PM_NoSuchVerbNumberedColon]
