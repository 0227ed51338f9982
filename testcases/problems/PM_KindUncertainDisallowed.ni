The Pier is a room.

A boat is usually a kind of vehicle. [ERROR PM_KindUncertainDisallowed]
