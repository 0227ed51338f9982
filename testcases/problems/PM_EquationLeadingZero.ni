The Pier is a room.

Equation - Drift [ERROR PM_EquationLeadingZero]
D = 02
where D is a number.
