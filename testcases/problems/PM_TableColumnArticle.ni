The Pier is a room.

Table of Tides
depth	the [ERROR PM_TableColumnArticle]
3	4
