The Pier is a room.

The waiting action has a number called the delay (matched as "for about"). [ERROR PM_MatchedAsTooLong]
