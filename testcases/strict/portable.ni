"Portable"

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

[Each of these comes close to a leniency, and Inform takes it.]

To stow (item - a thing): say "[The item] [are] stowed."

Instead of taking the crate when the the toll is 0: say "Too heavy."
Instead of asking Ida about "tides/winds": say "She shrugs."
Instead of tying the net to something: say "It frays."

Every turn:
	if the crate is in the Dock and the (toll) is 0:
		stow a the net;
	if the toll is:
		-- 0: increase the toll by the 1;
		-- otherwise: say "The toll is [a toll]."

Test me with "take chest / ask ida about tides".

[TEST --strict]
