The Pier is a room.

A hue is a kind of value. A room has a hue. [ERROR PM_PropertyUninitialisable]
