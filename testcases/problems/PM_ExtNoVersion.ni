The Pier is a room.

Include version 2 of Knots by Ann Other. [ERROR PM_ExtNoVersion]
