The Pier is a room.

Every turn: say "A[end if]". [ERROR PM_SayEndIfWithoutSayIf]
