The Pier is a room.

An edible thing is always lit. [ERROR PM_ImplicationCertain]
