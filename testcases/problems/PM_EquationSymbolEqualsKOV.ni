The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolEqualsKOV]
D = 2
where D = a number.
