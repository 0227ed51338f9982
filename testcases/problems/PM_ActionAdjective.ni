The Pier is a room.

Waiting is open. [ERROR PM_ActionAdjective]
