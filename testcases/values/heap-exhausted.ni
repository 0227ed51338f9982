[TEST --target z8]
[Memory runs out while a text is being printed into another, where the report could easily be lost.]

The Attic is a room. The hoard is a list of texts that varies.

To say clutter:
	repeat with count running from 1 to 10000:
		add "box [count]" to the hoard.

When play begins: say the number of characters in "[clutter]".
