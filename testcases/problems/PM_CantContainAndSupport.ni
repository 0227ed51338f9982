The Pier is a room.

The rope is in the crate. The net is on the crate. [ERROR PM_CantContainAndSupport]
