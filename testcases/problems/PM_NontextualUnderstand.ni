The Pier is a room.

Understand the command row as "go". [ERROR PM_NontextualUnderstand]
