The Pier is a room.

Every turn: if every list of numbers is empty, say "Odd." [ERROR PM_BadRepeatDomain]
