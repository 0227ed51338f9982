The Pier is a room.

Index map with room-size set to "big". [ERROR PM_MapSettingTypeFailed]
