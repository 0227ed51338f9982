The Pier is a room.

The player does not carry the rope. [ERROR PM_NegatedVerb1]
