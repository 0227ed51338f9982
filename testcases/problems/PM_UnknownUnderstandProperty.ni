The Pier is a room.

Understand the hue property as describing a door. [ERROR PM_UnknownUnderstandProperty]
