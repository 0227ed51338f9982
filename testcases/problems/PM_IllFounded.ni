The Pier is a room.

The crate is in the sack. The sack is in the crate. [ERROR PM_IllFounded]
