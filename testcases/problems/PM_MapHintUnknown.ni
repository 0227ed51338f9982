The Pier is a room.

Index map with more gulls. [ERROR PM_MapHintUnknown]
