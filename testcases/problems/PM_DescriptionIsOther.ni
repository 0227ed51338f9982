The Pier is a room.

A door is the description. [ERROR PM_DescriptionIsOther]
