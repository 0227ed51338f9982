The Pier is a room.

The Pier has a number called the depth. The depth of the Pier is umpteen. [ERROR PM_PropertyValueUnknown]
