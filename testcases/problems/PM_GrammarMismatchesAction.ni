The Pier is a room.

Understand "idle [something]" as waiting. [ERROR PM_GrammarMismatchesAction]
