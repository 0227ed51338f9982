"Container in Question"

The Apiary is a room. The hive is an open container in the Apiary. The comb and the swarm are in the hive.

A rule for reaching inside the hive: abide by the angry bees rule.

This is the angry bees rule:
	say "[The swarm] boils out of [the container in question].";
	rule fails.

Test me with "take comb".
