The Hall is a room. The Yard is north of the Hall. The Shed is east of the Yard.
Outside Area is a region. The Yard and the Shed are in Outside Area.
Ann is a woman in the Hall. Bob is a man in the Hall. The cat is an animal in the Yard.
The bench is an enterable supporter in the Hall. The player carries a coin and a cup.
Persuasion rule for asking people to try doing something: persuasion succeeds.

Before jumping in the presence of a woman (called the witness): say "[The witness] watches."
Before jumping in the presence of at least two people who are not the player: say "A crowd."
Before jumping in Outside Area: say "Outdoors."
Before jumping in a lighted room: say "In light."
Instead of jumping: say "Hop."
Before going nowhere: say "No exit."
Before going to Outside Area from the Hall: say "Leaving the house."
Before going from Outside Area to somewhere: say "Roaming."
Before doing something other than looking, going or jumping when the location is the Shed: say "Cramped."
Before doing anything except examining or dropping to the coin: say "Coin handled."
Before waiting for the second time: say "Second wait."
Before waiting more than two times: say "Many waits."
Before waiting for two to three turns: say "Still waiting."
Before asking Ann to try waiting: say "Asked."

Summoning is an action applying to nothing. Understand "summon" as summoning.
Carry out summoning:
	try asking Ann to try waiting;
	try Bob trying waiting;
	try the player examining the coin;
	let the plan be the action of asking Bob to try taking the bench;
	say "[the plan]; [actor part of the plan]; [noun part of the plan].";
	let the query be the action of asking Ann about "tea";
	say "[the query].";
	try the query.
Instead of asking Ann about "tea": say "'[the topic understood]?'"
Before an actor waiting:
	if an actor waiting, say "Somebody waits.";
	if the current action is Bob waiting, say "It is Bob."

Test me with "jump / w / z / z / z / z / summon / touch coin / x coin / n / jump / e / i".
