The Pier is a room.

Every turn: say "A[otherwise]B". [ERROR PM_SayOtherwiseWithoutIf]
