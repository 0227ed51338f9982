The Pier is a room.

Every turn when we have opened a door (called the way): do nothing. [ERROR PM_PastActionCalled]
