The Pier is a room.

Index map with the Pier mapped as north. [ERROR PM_MapDirectionClue]
