Use scoring. The Shed is a room.

Table of Rankings
Score	Rank
0	"Novice"
4	"Joiner"
11	"Cabinet-maker"

When play begins: say "The maximum is [maximum score]."
