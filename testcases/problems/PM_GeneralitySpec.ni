The Pier is a room.

The description of an open door is usually "Ajar." [ERROR PM_GeneralitySpec]
