The Pier is a room.

Use command language element. [ERROR PM_UseElementWithdrawn]
