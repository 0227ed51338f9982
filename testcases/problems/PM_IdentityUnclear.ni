The Pier is a room.

A container is the crate. [ERROR PM_IdentityUnclear]
