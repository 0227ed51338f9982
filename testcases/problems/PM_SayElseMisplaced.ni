The Pier is a room.

Every turn: say "[if the Pier is dark]A[otherwise the Pier is visited]B[end if]". [ERROR PM_SayElseMisplaced]
