The Pier is a room.

Waiting is 3. [ERROR PM_ActionEquated2]
