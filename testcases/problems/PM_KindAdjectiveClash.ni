The Pier is a room.

A thing can be door. [ERROR PM_KindAdjectiveClash]
