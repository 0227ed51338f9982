The Pier is a room.

Storm is a scene. Storm begins when clouds gather. [ERROR PM_ScenesBadCondition]
