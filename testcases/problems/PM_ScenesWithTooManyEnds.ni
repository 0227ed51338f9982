The Pier is a room.

Storm is a scene.
Storm ends way0 when the turn count is 0.
Storm ends way1 when the turn count is 1.
Storm ends way2 when the turn count is 2.
Storm ends way3 when the turn count is 3.
Storm ends way4 when the turn count is 4.
Storm ends way5 when the turn count is 5.
Storm ends way6 when the turn count is 6.
Storm ends way7 when the turn count is 7.
Storm ends way8 when the turn count is 8.
Storm ends way9 when the turn count is 9.
Storm ends way10 when the turn count is 10.
Storm ends way11 when the turn count is 11.
Storm ends way12 when the turn count is 12.
Storm ends way13 when the turn count is 13.
Storm ends way14 when the turn count is 14.
Storm ends way15 when the turn count is 15.
Storm ends way16 when the turn count is 16.
Storm ends way17 when the turn count is 17.
Storm ends way18 when the turn count is 18.
Storm ends way19 when the turn count is 19.
Storm ends way20 when the turn count is 20.
Storm ends way21 when the turn count is 21.
Storm ends way22 when the turn count is 22.
Storm ends way23 when the turn count is 23.
Storm ends way24 when the turn count is 24.
Storm ends way25 when the turn count is 25.
Storm ends way26 when the turn count is 26.
Storm ends way27 when the turn count is 27.
Storm ends way28 when the turn count is 28.
Storm ends way29 when the turn count is 29. [ERROR PM_ScenesWithTooManyEnds]
