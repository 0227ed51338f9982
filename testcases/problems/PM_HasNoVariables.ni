The Pier is a room.

3 has a text called the note. [ERROR PM_HasNoVariables]
