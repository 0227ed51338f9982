The Pier is a room.

Understand "threes" as the plural of 3. [ERROR PM_UnderstandPluralValue]
