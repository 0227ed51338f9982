The Pier is a room.

Nowhere is dark. [ERROR PM_NowhereDescribed]
