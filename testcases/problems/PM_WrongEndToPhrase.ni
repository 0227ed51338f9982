The Pier is a room.

To decide which number is the depth: stop. [ERROR PM_WrongEndToPhrase]
