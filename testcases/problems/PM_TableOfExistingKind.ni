The Pier is a room.

A hue is a kind of value. Red is a hue. Some hues are defined by the Table of Paint. [ERROR PM_TableOfExistingKind]

Table of Paint
paint
green [ERROR PM_TableUnknownEntry]
