"Stand-ins"

The Yard is a room. The heap is in the Yard. The gatepost is in the Yard.
The clod is a thing. The feather is a thing. The anvil is in the Yard.
The effigy is a thing. The duke is a thing.
The Shire is a region. The Yard is in the Shire.

Rule for implicitly taking the heap:
	now the player carries the clod;
	say "(scooping up a clod)[line break]";
	now the noun is the clod.

Rule for implicitly taking the anvil:
	now the player carries the anvil;
	say "(heaving up the anvil)[line break]";
	now the noun is the feather.

Rule for implicitly taking the gatepost:
	now the player carries the feather;
	say "(finding a feather on it)[line break]";
	now the second noun is the feather.

Tickling it with is an action applying to one thing and one carried thing.
Understand "tickle [something] with [something]" as tickling it with.
Report tickling it with: say "You use [the second noun]."

Setting action variables when the noun is the duke: now the noun is the effigy.

Test me with "throw heap at gatepost / throw anvil at gatepost / tickle heap with gatepost / purloin duke / i / purloin shire / take shire / touch shire".
