The Pier is a room.

A depth is a kind of value. A span is a kind of value. 1m specifies a depth. 1m specifies a span. [ERROR PM_DuplicateUnitSpec]
