The Pier is a room.

Storm is a scene. Storm begins when a door (called D) is open. [ERROR PM_ScenesDisallowCalled]
