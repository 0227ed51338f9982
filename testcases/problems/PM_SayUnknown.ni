The Pier is a room.

Every turn: say "The [tide level] rises." [ERROR PM_SayUnknown]
