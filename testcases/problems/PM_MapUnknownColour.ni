The Pier is a room.

Index map with rubric "Sea" colour "seasick". [ERROR PM_MapUnknownColour]
