[TEST --dialect legacy]

The Loft is a room. The trunk and the kite are in the Loft.

Grade is a kind of value. The grades are poor, fair, or fine. A thing has a grade. The kite is fine.

When play begins::
	if the kite is fine: [a remark]:
		say "The kite is [grade of the kite].";
	let Q be the trunk;
	say "A list: [{Q, kite}]."
