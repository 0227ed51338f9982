The Pier is a room.

A room has an open door called the way. [ERROR PM_PropertyTooSpecific]
