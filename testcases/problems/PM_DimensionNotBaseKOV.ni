The Pier is a room.

A span is a kind of value. 1m specifies a span. A span times a list of numbers specifies a span. [ERROR PM_DimensionNotBaseKOV]
