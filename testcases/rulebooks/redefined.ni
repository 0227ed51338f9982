"A Rule Defined Again"

The Quarry is a room. The cliff is scenery in the Quarry.

Check an actor taking (this is the can't take scenery rule):
	if the noun is scenery, say "Still ahead of the rule about things fixed in place." (A) instead.

Test me with "take cliff".
