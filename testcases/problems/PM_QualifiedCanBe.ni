The Pier is a room.

An open door can be stuck. [ERROR PM_QualifiedCanBe]
