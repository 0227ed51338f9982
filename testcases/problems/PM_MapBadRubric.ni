The Pier is a room.

Index map with rubric "Sea" boldly. [ERROR PM_MapBadRubric]
