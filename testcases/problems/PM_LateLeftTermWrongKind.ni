The Pier is a room.

Mooring relates one thing to one thing. The verb to moor means the mooring relation.
The Pier moors the dinghy. [ERROR PM_LateLeftTermWrongKind]
