The Pier is a room.

Equation - Drift
D = 2W
where D is a number and W is a number.

Every turn: let D be given by Drift. [ERROR PM_EquationSymbolMissing]
