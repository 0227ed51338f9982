The Pier is a room.

Understand "[something related by mooring]" as a door. [ERROR PM_GrammarBadRelation]
