The Pier is a room.

Every turn: say "Night."; otherwise say "Day." [ERROR PM_OtherwiseWithoutIf]
