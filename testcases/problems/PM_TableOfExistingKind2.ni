The Pier is a room.

A hue is a kind of value. Some hues are defined by the Table of Paint. Red is a hue. [ERROR PM_TableOfExistingKind2]

Table of Paint
paint
green
