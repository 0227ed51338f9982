The Pier is a room.

Table of very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very High Tides [ERROR PM_TableNameTooLong]
depth
3
