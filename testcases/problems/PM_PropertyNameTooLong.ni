The Pier is a room.

A room has a number called the very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very great depth. [ERROR PM_PropertyNameTooLong]
