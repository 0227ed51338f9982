The Pier is a room.

Index map with room-smell set to 3. [ERROR PM_MapSettingUnknown]
