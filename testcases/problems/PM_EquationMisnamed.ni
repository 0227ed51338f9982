The Pier is a room.

Equation for Drift [ERROR PM_EquationMisnamed]
D = 2
where D is a number.
