The Pier is a room.

The crate is in the Pier.

Every turn: now the crate is a container. [ERROR PM_CantChangeKind]
