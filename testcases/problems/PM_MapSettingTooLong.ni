The Pier is a room.

Index map with room-size set to very big. [ERROR PM_MapSettingTooLong]
