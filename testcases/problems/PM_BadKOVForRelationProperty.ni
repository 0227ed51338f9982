The Pier is a room.

Liking relates various people to one thing (called the description). [ERROR PM_BadKOVForRelationProperty]
