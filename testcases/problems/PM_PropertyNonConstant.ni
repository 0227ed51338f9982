The Pier is a room.

The Pier has a number called the depth. The depth of the Pier is the turn count. [ERROR PM_PropertyNonConstant]
