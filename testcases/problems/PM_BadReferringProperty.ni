The Pier is a room.

A door has a list of numbers called the code. Understand the code property as describing a door. [ERROR PM_BadReferringProperty]
