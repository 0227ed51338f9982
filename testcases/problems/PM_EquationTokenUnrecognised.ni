The Pier is a room.

Equation - Drift [ERROR PM_EquationTokenUnrecognised]
D = 2W
where D is a number.
