The Pier is a room.

To log (V - a value) (this is logging): do nothing. [ERROR PM_NamedGeneric]
