The Pier is a room.

Every turn when the tide is rising: say "Slosh." [ERROR PM_BadWhenWhile]
