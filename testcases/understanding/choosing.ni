"Choosing"

The Pantry is a room. The crate is an open container in the Pantry.
A plum is a kind of thing. Three plums are in the Pantry.
The tin mug and the china mug are in the Pantry. The cook is a woman in the Pantry.
The six of cups is in the Pantry.

Does the player mean smelling the china mug: it is likely.

Test me with "x mug / tin / smell mug / take two plums / put all plums in crate / take all from crate / drop all but plums / take six of cups / take five plums / take tin and china / put mug / tin / crate / x her / x mgu / oops crate / cook, xyzzy / take tin then drop it / i. again / look now please / north quickly / pronouns".
