The Pier is a room.

Equation for Drift [ERROR PM_EquationMisnumbered]
	d = s
where d is a number and s is a number.
