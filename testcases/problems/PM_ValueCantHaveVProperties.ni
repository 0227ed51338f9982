The Pier is a room.

A depth is a kind of value. 1m specifies a depth. A depth has a text called the note. [ERROR PM_ValueCantHaveVProperties]
