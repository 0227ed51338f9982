The Pier is a room.

The description of the Pier is open. [ERROR PM_NonAdjectivalProperty]
