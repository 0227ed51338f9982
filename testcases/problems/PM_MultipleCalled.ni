The Pier is a room.

Two things called the oars are in the Pier. [ERROR PM_MultipleCalled]
