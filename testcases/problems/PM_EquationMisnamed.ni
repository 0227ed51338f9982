The Pier is a room.

Equation 1 - Seven [ERROR PM_EquationMisnamed]
	d = s
where d is a number and s is a number.
