The Pier is a room.

Equation - Drift
D = 2
where D is a number.

Every turn: let D be "far"; let D be given by Drift. [ERROR PM_EquationSymbolWrongKOV]
