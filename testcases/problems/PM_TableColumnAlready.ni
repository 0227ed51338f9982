The Pier is a room.

Table of Tides
3	"low" [ERROR PM_TableColumnAlready]
4	"high"
