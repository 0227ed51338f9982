The Pier is a room.

Understand the matching key property as describing a door. [ERROR PM_ThingReferringProperty]
