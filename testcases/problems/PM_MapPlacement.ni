The Pier is a room.

Index map with the Pier mapped nicely. [ERROR PM_MapPlacement]
