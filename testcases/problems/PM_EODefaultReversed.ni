The Pier is a room.

A door can be wet or dry. A room can be dry. [ERROR PM_EODefaultReversed]
