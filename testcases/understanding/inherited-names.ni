"Inherited Names"

[Which of a kind's names reach its privately-named members, the player, and things that are understood by properties.]

The Quay is a room. Ida is a woman in the Quay. The player is Ida. Tom is a man in the Quay.
Understand "soul" as a person.

A fish is a kind of thing. Understand "catch" as a fish. Understand "haul/prize" as a fish.
The cod is a fish in the Quay. The eel is a privately-named fish in the Quay.

A post is a kind of thing. A post is usually privately-named. The left post and the right post are posts in the Quay.
Understand "stump" as the left post. Understand "stump" as the right post.

The creel is a container in the Quay. Understand the open property as describing a container.
Understand "wet one" as a thing.

Tom wears a net. Understand "man with [something related by wearing]" as a man.

A thing can be heavy. The cod is heavy. The bap is a heavy edible thing in the Quay. Understand "lunch" as something edible.
Understand "burdens" as the plural of a heavy thing.
The mk.2 buoy is in the Quay.

Test me with "x ida / x soul / x catch / x prize / eel / x stump / x wet one / x man with the net / x lunch /
take cod and bap / drop burdens / x mk".
