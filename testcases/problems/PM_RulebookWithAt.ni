The Pier is a room.

At sea is a rulebook. [ERROR PM_RulebookWithAt]
