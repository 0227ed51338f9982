The Pier is a room.

A hue is a kind of value. Red is a hue. Liking relates various people to one hue. The verb to like means the liking relation. A person likes red. [ERROR PM_KindRelatedToValue]
