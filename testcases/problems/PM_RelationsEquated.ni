The Pier is a room.

In the Pier is on the crate. [ERROR PM_RelationsEquated]
