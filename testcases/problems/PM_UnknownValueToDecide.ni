The Pier is a room.

To decide which fathom is the depth: decide on 3. [ERROR PM_UnknownValueToDecide]
