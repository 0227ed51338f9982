The Pier is a room.

The crate is a container in the Pier. The fog is a backdrop. The fog is in the crate. [ERROR PM_BackdropMisplaced]
