The Pier is a room.

To consult (U - a use option): do nothing.

Every turn: consult the serial comma. [ERROR PM_OptionlessOption]
