The Quay is a room. The player wears a sash. A person has a number called luck. The luck of the player is 3.
The player is a woman called Imogen.
A chin is a kind of thing. One chin is part of every person.

When play begins: say "Luck [luck of Imogen]; [list of chins]."

Test me with "x me / x imogen / i".
