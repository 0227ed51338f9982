The Pier is a room.

To stow (A - list of K): do nothing. [ERROR PM_UndeclaredKindVariable]
