The Pier is a room.

Understand "grab [thing which is in the Pier]" as taking. [ERROR PM_OverComplexToken]
