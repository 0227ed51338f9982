The Quay is a room. An ear is a kind of thing. One ear is part of every person. The player wears a sash. A person has a number called luck. The luck of the player is 3.
The player is a woman called Imogen.
A chin is a kind of thing. One chin is part of every person.

When play begins: say "Luck [luck of Imogen]; [list of chins]; [number of ears which are part of the player]."

Test me with "x me / x imogen / i".
