The Pier is a room.

A thing in the Pier is usually lit. [ERROR PM_RelationAPL]
