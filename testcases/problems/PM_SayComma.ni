The Pier is a room.

Every turn: say, "Ahoy." [ERROR PM_SayComma]
