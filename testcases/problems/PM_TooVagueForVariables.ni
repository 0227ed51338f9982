The Pier is a room.

A kind of thing has a text called the note. [ERROR PM_TooVagueForVariables]
