The Pier is a room.

Definition: a thing is tasty if it is edible.

Something tasty is usually lit. [ERROR PM_BadImplicationDomain]
