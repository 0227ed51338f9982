The Pier is a room.

A span is a kind of value. 1m specifies a span. An area is a kind of value. A span times a span specifies an area. [ERROR PM_NonDimensional]
