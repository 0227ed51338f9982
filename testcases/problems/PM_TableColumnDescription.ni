The Pier is a room.

Table of Tides [ERROR PM_TableColumnDescription]
test (description of things)
--
