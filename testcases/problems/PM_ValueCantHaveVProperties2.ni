The Pier is a room.

A text has a number called the weight. [ERROR PM_ValueCantHaveVProperties2]
