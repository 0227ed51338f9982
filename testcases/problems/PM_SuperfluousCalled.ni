The Pier is a room.

A hue is a kind of value. A room has a hue called hue. [ERROR PM_SuperfluousCalled]
