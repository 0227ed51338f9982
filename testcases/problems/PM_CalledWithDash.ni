The Pier is a room.

Every turn: if a door (called D - a door) is open, say "Draught." [ERROR PM_CalledWithDash]
