The Pier is a room.

A number is nowhere. [ERROR PM_KindNowhere]
