The Pier is a room.

The rope is in the Pier. Open is the rope. [ERROR PM_AdjectiveIsObject]
