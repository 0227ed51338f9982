The Pier is a room.

Include version three of Knots by Ann Other. [ERROR PM_ExtVersionMalformed]
