The Pier is a room.

Understand "tie [something] to [something] with [something]" as tying it to. [ERROR PM_ThreeValuedLine]
