The Pier is a room.

The rope and the net are in the Pier. They are edible. [ERROR PM_EnigmaticThey]
