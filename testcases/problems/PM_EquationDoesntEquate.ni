The Pier is a room.

Every turn: let D be given by D + 3 where D is a number. [ERROR PM_EquationDoesntEquate]
