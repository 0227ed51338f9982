The Pier is a room.

Equation - Drift
	d = vt
where d is a number, v is 3 and t is a number.

Every turn: let v be given by Drift where d is 6 and t is 2. [ERROR PM_EquationConstantTarget]
