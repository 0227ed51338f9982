The Pier is a room.

A room can be calm. A room can be calm, choppy or wild. [ERROR PM_EOClashesWithCondition]
