The Pier is a room.

Use fog translates as "FOG". [ERROR PM_UseTranslatesNotI6]
