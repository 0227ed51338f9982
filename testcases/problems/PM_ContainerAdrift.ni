The Pier is a room.

A container is a kind of supporter. [ERROR PM_ContainerAdrift]
