The Quay is a room. The bale is in the Quay. A thing has a number called tonnage.

To load (item - thing): (- WriteGProperty(10, {item}, (+ tonnage +), GProperty(10, {item}, (+ tonnage +)) + 4); -).

When play begins:
	load the bale;
	say "[tonnage of the bale] tons."
