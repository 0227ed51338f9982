The Hangar is a room.

Use maximum text length of at least 2000000000. [ERROR PM_UseOptionTooLarge]
