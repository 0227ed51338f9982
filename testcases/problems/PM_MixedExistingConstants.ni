The Pier is a room.

A hue is a kind of value. Red is a hue. A room can be red, green or blue. [ERROR PM_MixedExistingConstants]
