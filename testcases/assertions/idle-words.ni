"Idle Words"

Use usually serial comma.

Section 1 (-) Declarations

The Loft is a room. An Above is the Roof.
A the seed tray is a kind of container. Two seed trays are in the Loft.
The a yield is a number that varies.
Some plural of cutting is slips. A cutting is a kind of thing. Three slips are in the Loft.
A thing can be damp. A damp a lit thing called the bulb is in the Loft. The a player carries a dibber.

Shading usually relates things to things. The verb to shade means usually the shading relation.
Spacing is a kind of value. 2x4 usually specifies a spacing with parts rows And ranks.
Thaw is a scene. Thaw begins usually when the yield is 0.
Understand usually "corm" as the bulb.
The a can't take scenery rule usually does nothing.
Pushing something is fussing.

Instead of (fussing): say "No fussing."
Instead of taking the damp some bulb: say "It is too damp."

When Thaw begins:
	let the count be 1;
	let (the count) be the ranks part of 3x3;
	if the player can See a damp the lit thing, say "[count] ranks, and a yield of [yield]."

Test me with "take corm / push dibber / i / up".
