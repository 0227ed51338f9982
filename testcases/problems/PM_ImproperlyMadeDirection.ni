The Pier is a room.

A direction can be wet. Seaward is a wet direction. [ERROR PM_ImproperlyMadeDirection]
