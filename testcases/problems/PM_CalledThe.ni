The Pier is a room.

Every turn: if a door (called the) is open, say "Draught." [ERROR PM_CalledThe]
