The Pier is a room.

Understand "lash [things] to [things]" as tying it to. [ERROR PM_MultipleMultiples]
