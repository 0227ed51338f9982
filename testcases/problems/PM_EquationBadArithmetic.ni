The Pier is a room.

A span is a kind of value. 1m specifies a span.

Equation - Drift [ERROR PM_EquationBadArithmetic]
D = S + 2
where D is a span and S is a span.
