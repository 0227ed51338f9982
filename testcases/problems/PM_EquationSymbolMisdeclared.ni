The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolMisdeclared]
D = 2
where D floats.
