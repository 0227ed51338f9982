The Pier is a room.

The hatch is a door. The matching key of the hatch is a lit thing. [ERROR PM_PropertyInstance]
