The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolNonNumeric]
D = 2
where D is a text.
