The Pier is a room.

To swap (A - value of kind K) for (B - value of kind K): do nothing. [ERROR PM_DoublyDeclaredKindVariable]
