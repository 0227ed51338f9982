The Pier is a room.

Nothing is here. [ERROR PM_HereFailedOnNothing]
