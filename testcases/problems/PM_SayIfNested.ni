The Pier is a room.

Every turn: say "[if the Pier is dark]A[if the Pier is visited]B[end if][end if]". [ERROR PM_SayIfNested]
