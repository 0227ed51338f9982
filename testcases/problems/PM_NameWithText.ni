The Pier is a room.

The sign "Danger" is in the Pier. [ERROR PM_NameWithText]
