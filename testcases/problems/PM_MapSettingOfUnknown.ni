The Pier is a room.

Index map with room-size of the kraken set to 3. [ERROR PM_MapSettingOfUnknown]
