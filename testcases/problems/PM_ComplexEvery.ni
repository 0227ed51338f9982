The Pier is a room.

A handle is a kind of thing. A handle is part of every open door. [ERROR PM_ComplexEvery]
