The Pier is a room.

Every turn: move a door to the Pier. [ERROR PM_GenericDescription]
