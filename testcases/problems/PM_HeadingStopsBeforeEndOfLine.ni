The Pier is a room.

Chapter 1. The Harbour [ERROR PM_HeadingStopsBeforeEndOfLine]
