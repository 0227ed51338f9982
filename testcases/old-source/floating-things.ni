[TEST --dialect legacy]

The Moor is a room. The Hut is east of the Moor.

A mist is a kind of thing. The haze is a mist.

The drifting rules are an object-based rulebook.
A drifting rule for the haze when the location is the Moor: rule succeeds.

Include (- with found_in [;
	ProcessRulebook((+ drifting rules +), self);
	return rulechange_stack-->rulechange_sp == RS_SUCCEEDS;
], -) when defining a mist.
