The Pier is a room.

Comradeship relates one person to each other. [ERROR PM_BothOneAndMany]
