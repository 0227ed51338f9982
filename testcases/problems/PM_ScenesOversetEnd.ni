The Pier is a room.

Storm is a scene. Storm begins when the Pier is dark. Storm begins when the turn count is 3. [ERROR PM_ScenesOversetEnd]
