The Pier is a room.

The description is the printed name. [ERROR PM_PropertiesEquated]
