The Pier is a room.

Every turn: if a door (called number) is open, say "Draught." [ERROR PM_CalledOverloaded]
