The Pier is a room.

Liking relates one person to various people when 1 is 1. [ERROR PM_OneOrVariousWithWhen]
