The Pier is a room.

To decide whether (A - a thing) is part of (B - a thing): yes. [ERROR PM_MasksRelation]
