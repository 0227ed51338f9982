The Shed is a room. Tom is a man in the Shed.

To while away the hours: say "Idle."
To decide whether there is a man in (R - a room): decide no.
To decide whether there is a draught in (R - a room): decide yes.

When play begins:
	while away the hours;
	if there is a man in the Shed and there is a draught in the Shed, say "Both.";
	if 11:00 pm + 3 hours is 2:00 am and 1:00 am - 3 hours > 9:00 pm, say "Times wrap.";
	let the gap be minus 3 hours;
	let the copy be the gap;
	if the copy is the gap, say "A copy does not."
