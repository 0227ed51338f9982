The Pier is a room.

Index map with rubric "Sea" at left. [ERROR PM_MapUnknownOffset]
