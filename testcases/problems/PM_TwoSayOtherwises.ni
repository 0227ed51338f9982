The Pier is a room.

Every turn: say "[if the Pier is dark]A[otherwise]B[otherwise]C[end if]". [ERROR PM_TwoSayOtherwises]
