The Pier is a room.

Ann is a woman. Ann is north of the Pier. [ERROR PM_BadMapCell]
