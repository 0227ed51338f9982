The Mill is a room. The hopper is a the container in the Mill. The printed name of the hopper is the "bin".
Why the sail isn't turning is a thing. The kind of flour is in the Mill. The stop! sign is in the Mill.

The miller is a man in the Mill. He is wearing a smock and carrying a scoop.
The miller wears support stockings. The bench is a supporter. The sack is a thing on the bench in the dark Mill.
The mouse is an animal With description "Grey."

There is a thing called salt and pepper. There is a thing called salt. There is a thing called pepper.
The salt and pepper are edible.

A thing can be noisy when full or quiet when full. A thing is either damp. A thing has a rule.
Cart is a kind of container. A wheel is a kind of thing. A cart always incorporates a wheel. There is a cart.

The Valley is a region. The Moor is a region. The Dell is a region in the Valley. The Mill is part of the Valley.
The hatch is a door. It is above the Mill and below the Loft. The latch is in the hatch.

[Inform takes the preposition, even where there is such an adjective.]
A thing can be on loan. The ladder is a thing. The ladder is on loan. [WARNING PM_StrayName]

When play begins:
	repeat with item running through things:
		say "[an item] ([holder of the item]).";
	say "[list of edible things]; [list of dark rooms]; [list of regions]; [map region of the Mill]; [description of the mouse]".
