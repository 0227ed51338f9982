The Pier is a room.

Understand "[something related by room-containment]" as a room. [ERROR PM_GrammarTokenCowardice]
