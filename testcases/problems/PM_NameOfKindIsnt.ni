The Pier is a room.

Every turn: showme the default value of 3. [ERROR PM_NameOfKindIsnt]
