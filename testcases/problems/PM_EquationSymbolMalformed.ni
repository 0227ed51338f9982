The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolMalformed]
D = 2
where D is a number and 2x is a number.
