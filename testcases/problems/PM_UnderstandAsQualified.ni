The Pier is a room.

Understand "gap" as an open door. [ERROR PM_UnderstandAsQualified]
