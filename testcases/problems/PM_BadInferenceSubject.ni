The Pier is a room.

The description of 7 is "Lucky." [ERROR PM_BadInferenceSubject]
