[TEST --dialect 6M62]

The Shed is a room.

Include (- Array Flex_Heap -> OLD_BLOCK_HEADER; -) instead of "The Heap" in "Flex.i6t".

Include (- [ Twice n; return 2*n; ]; -) after "Flex.i6t".

To decide which number is twice (N - a number): (- Twice({N}) -).

When play begins:
	let L be {1};
	add twice 4 to L;
	say "[L]."
