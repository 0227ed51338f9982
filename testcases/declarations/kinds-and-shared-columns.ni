The Armoury is a room. A weapon is a kind of thing.
Some kinds of weapon are defined by the Table of Arms.

Table of Arms
name	reach
pike	5
dirk	1

Table of Smiths
name
"Wayland"

One pike is in the Armoury.

When play begins: say "[name in row 1 of the Table of Smiths] made a pike of reach [reach of a random pike]."
