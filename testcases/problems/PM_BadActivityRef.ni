The Pier is a room.

Printing the banner text has a number called the range. [ERROR PM_BadActivityRef]
