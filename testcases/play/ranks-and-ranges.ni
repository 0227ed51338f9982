"Ranks and Ranges"

[The last rank sets the maximum score; a kind is still a kind when one thing has it as a property; and while
"[any thing]" matches names, everything counts as visible.]

Use scoring.

The Wharf is a room. The Loft is north of the Wharf. A ship's bell is in the Loft. The player carries a clapper.
Understand "bell" as the clapper when the ship's bell is not visible.

Table of Rankings
Score	Rank
0	"Deckhand"
25	"Bosun"

Tide is a kind of value. The tides are ebb and flood. The Wharf has a tide.

Every turn:
	now the tide of the Wharf is a random tide which is not the tide of the Wharf;
	say "Now [tide of the Wharf]."

Recalling is an action applying to one visible thing. Understand "recall [any thing]" as recalling.
Report recalling: say "You recall [the noun]."

Test me with "score / z / x bell / recall bell".
