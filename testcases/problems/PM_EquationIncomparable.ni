The Pier is a room.

A span is a kind of value. 1m specifies a span.

Equation - Drift [ERROR PM_EquationIncomparable]
D = N
where D is a span and N is a number.
