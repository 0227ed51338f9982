The Pier is a room.

Equation - Drift [ERROR PM_EquationSymbolVague]
	d = s
where d is a number and s is a value.
