The Pier is a room.

To sound the depth: decide on 3. [ERROR PM_RedundantReturnKOV]
