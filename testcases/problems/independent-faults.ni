The Pier is a room. The lantern is in the Pier.

The swell is a numbr that varies. [ERROR PM_TypeCantVary]

[This rule is sound but for the variable that could not be made, so it draws no message.]
Every turn: increase the swell by 1.

Every turn: now the lantren is lit. [ERROR PM_Unknown]

Every turn:
	say "One" [ERROR PM_SayUnknown]
	say "Two".
