The Pier is a room.

The boat is in the Pier. The Cabin is a room. The Cabin is part of the boat. [ERROR PM_RoomOrDoorAsPart]
