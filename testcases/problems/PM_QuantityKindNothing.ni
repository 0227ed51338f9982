The Pier is a room.

The berth is a room that varies. The berth is nothing. [ERROR PM_QuantityKindNothing]
