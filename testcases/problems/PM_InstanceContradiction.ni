The Pier is a room.

A room is always lighted. The Cave is a dark room. [ERROR PM_InstanceContradiction]
