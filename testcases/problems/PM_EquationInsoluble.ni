The Pier is a room.

Every turn: let D be given by D + D = 4 where D is a number. [ERROR PM_EquationInsoluble]
