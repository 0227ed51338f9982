The Pier is a room.

Understand row as going. [ERROR PM_NontextualUnderstand]
