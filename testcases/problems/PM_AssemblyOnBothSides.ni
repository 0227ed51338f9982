The Pier is a room.

A key is a kind of thing. Every person carries every key. [ERROR PM_AssemblyOnBothSides]
