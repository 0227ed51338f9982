"Capital Pronouns"

The Cote is a room. The nest is a container and Here. An egg is in It.

To brood is verb. Hatch is a verb.

When play begins: say "[The nest] [brood], and [the egg] [hatch]."
