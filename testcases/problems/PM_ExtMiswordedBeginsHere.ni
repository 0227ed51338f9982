The Pier is a room.

Include Knots by Ann Other. [ERROR PM_ExtMiswordedBeginsHere]
