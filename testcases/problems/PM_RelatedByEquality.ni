The Pier is a room.

Understand "[something related by equality]" as a door. [ERROR PM_RelatedByEquality]
