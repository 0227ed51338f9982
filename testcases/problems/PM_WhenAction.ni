The Pier is a room.

Understand "jetty" as the Pier when waiting. [ERROR PM_WhenAction]
