The Pier is a room.

Equation - Drift
D = 2
where D is a number.

Every turn: let D be given by Drift, where Q is 3. [ERROR PM_EquationSymbolSpurious]
