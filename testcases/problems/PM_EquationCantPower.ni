[TEST --target z8]
The Pier is a room.

Every turn: let N be 3; let D be given by D = 2^N where D is a number. [ERROR PM_EquationCantPower]
