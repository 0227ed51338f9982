The Pier is a room.

Waiting is the Pier. [ERROR PM_ActionEquated]
