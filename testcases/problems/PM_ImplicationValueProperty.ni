The Pier is a room.

A hue is a kind of value. Red is a hue. A thing has a hue. An edible thing is usually red. [ERROR PM_ImplicationValueProperty]
