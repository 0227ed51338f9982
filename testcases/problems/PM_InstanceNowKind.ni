The Pier is a room.

The boat is in the Pier. A boat is a kind of vehicle. [ERROR PM_InstanceNowKind]
