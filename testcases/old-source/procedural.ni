[TEST --dialect legacy]

The Pier is a room. The crane and the bollard are fixed in place in the Pier. The glove is a wearable thing in the Pier.

Procedural rule when the player wears the glove:
	ignore the can't take what's fixed in place rule;
	if the noun is the crane, reinstate the can't take what's fixed in place rule;
	substitute the heave rule for the standard report taking rule;
	reject the result of the gull rule;
	move the tide rule to before the wind rule.

This is the heave rule: say "Heave!"

Instead of waiting (this is the gull rule): say "A gull objects."

Every turn (this is the wind rule): say "Wind."
Every turn (this is the tide rule): say "Tide."

Test me with "take bollard / wait / wear glove / take crane / take bollard / wait".
