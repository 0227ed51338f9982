The Pier is a room.

The description of every number is "Odd." [ERROR PM_BadInferenceSubject]
