The Pier is a room.

The gull squawks loudly. [ERROR PM_NoSuchVerb]
