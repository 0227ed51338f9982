The Pier is a room.

Every turn has a text called the weather. [ERROR PM_BadRulebookRef]
