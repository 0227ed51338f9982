[TEST --dialect legacy]

Use no scoring.

The Vestry is a room. The Nave is north of the Vestry. The niche is part of the Vestry. The verger is a man in the Vestry.
The taper is initially carried. The stole is a wearable initially carried thing.

Talking to is an action past participle talked applying to one thing. Understand "greet [someone]" as talking to.
Understand the command "hop" as "wait".

Instead of talking:
	change the score to 2;
	if the time of day is greater than 540, say "[list of initially carried things] ([score])."

Instead of going from the niche: say "Never."

Test me with "hop / greet verger / i / n".
