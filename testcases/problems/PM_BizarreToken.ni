The Pier is a room.

Understand "grab [3]" as taking. [ERROR PM_BizarreToken]
