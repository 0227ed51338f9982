The Pier is a room.

Rivalry relates a person (called A) to a person (called B) when A is not B. The verb to rival means the rivalry relation. Ann is a woman. Ann rivals the player. [ERROR PM_Unassertable2]
