The Pier is a room.

Index map with rubric "Sea" at 1&1 from the kraken. [ERROR PM_MapUnknownOffsetBase]
