The Pier is a room.

A hue is a kind of value. The tint is a hue that varies. [ERROR PM_EmptyDataType]
