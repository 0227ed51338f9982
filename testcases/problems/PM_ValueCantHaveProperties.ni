The Pier is a room.

A number can be lucky. [ERROR PM_ValueCantHaveProperties]
