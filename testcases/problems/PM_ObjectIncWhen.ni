The Pier is a room.

The rope when wet is in the Pier. [ERROR PM_ObjectIncWhen]
