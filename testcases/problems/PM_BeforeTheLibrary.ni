The Pier is a room.

Include (- Global bell; -) before the library. [ERROR PM_BeforeTheLibrary]
