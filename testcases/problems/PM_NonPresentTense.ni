The Pier is a room.

The rope was in the Pier. [ERROR PM_NonPresentTense]
