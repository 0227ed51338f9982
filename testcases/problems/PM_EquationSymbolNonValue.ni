The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolNonValue]
D = 2
where D is a fathom.
