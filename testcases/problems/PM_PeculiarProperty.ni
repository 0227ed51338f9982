The Pier is a room.

The description of the Pier is taking something. [ERROR PM_PeculiarProperty]
