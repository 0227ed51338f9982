The Pier is a room.

Unless the tide rises. [ERROR PM_IfOutsidePhrase]
