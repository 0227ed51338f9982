The Pier is a room.

The Harbour Wall is north of the Pier. Harbour is a region. [ERROR PM_ExistingRegion]
