The Quay is a room.

A thing has a number called girth. A fin is a kind of thing. A gill is a kind of thing. A fish is a kind of animal.
A fin with girth 2 is part of every fish. [WARNING PM_PartlyIgnored]
Every fish incorporates a gill with girth 3.
The cod is a fish in the Quay.

A device with girth 4 called the winch is in the Quay. [WARNING PM_PartlyIgnored]
A lit device with girth 5 called the beacon is in the Quay.

When play begins:
	repeat with item running through things:
		say "[item]: [girth of item][if item is a device], a device[end if]."
