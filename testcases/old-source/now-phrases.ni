[TEST --dialect 6M62]

The Dock is a room. The crate is in the Dock. A thing has a number called the weight.

To change/now the/-- burden of (item - a thing) to/is (N - a number): now the weight of the item is N * 2.

When play begins:
	if the crate is in the Dock, now the burden of the crate is 4;
	say "The crate weighs [weight of the crate]."

Test me with "look".
