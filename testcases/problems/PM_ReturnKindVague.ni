The Pier is a room.

To decide which value is the depth: decide on 3. [ERROR PM_ReturnKindVague]
