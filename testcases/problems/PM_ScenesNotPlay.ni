The Pier is a room.

Storm is a scene. Storm ends when play ends. [ERROR PM_ScenesNotPlay]
