The Pier is a room.

The verb to be very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very near means the adjacency relation. [ERROR PM_PrepositionLong]
