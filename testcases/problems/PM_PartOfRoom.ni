The Pier is a room.

The rail is part of the Pier. [ERROR PM_PartOfRoom]
