The Quay is a room. The Hold is a room. The Deck is east of the Quay. The Deck is east of the Hold.
Your aunt is a woman in the Quay.
The lamp is in the Quay. The lamp is either dim, bright or sooty.

A thing has a text called the finish. The finish of a thing is usually "plain".
A crate is a kind of thing. The description of a crate is usually "It is [finish]."
The tea chest is a crate in the Hold. The finish of the tea chest is "tarred".

Signalling is an action out of world. Understand "signal" as signalling.
Check signalling for the first time: say "A first signal." instead.
Carry out signalling: say "The lamp is [lamp condition], says [the aunt]."

Choosing is an action applying to one number. Understand "berth [number]" as choosing.
Carry out choosing:
	move the player to the Hold;
	repeat with item running through things in the Hold:
		if item is a crate, say "[description of item][line break]".

Test me with "signal / signal / e / w / berth 2".
