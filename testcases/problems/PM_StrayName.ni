The Pier is a room.

The lantern is in the Pier.
The description of the lantren is "Rusty." [WARNING PM_StrayName]

Now the lantern is lit. [WARNING PM_StrayName]
