The Pier is a room.

The Quay is a room. The description of the Quay is the description of the Pier. [ERROR PM_XofYisZofW]
