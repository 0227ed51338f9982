The Pier is a room.

Table for Tides [ERROR PM_TableMisnamed]
depth
3
