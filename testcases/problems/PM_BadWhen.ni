The Pier is a room.

Understand "jetty" as the Pier when the tide is out. [ERROR PM_BadWhen]
