The Pier is a room.

Every turn during two scenes: say "Busy." [ERROR PM_ScenesBadDuring]
