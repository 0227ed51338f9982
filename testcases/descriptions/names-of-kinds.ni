The Shed is a room. Tom is a man in the Shed. Tom carries a saw and a plane. Ada is a woman. The drinking horn is in the Shed.
Minding relates various things to one person. The verb to be minded by means the minding relation. The saw is minded by Tom.

To decide which object is the minder of (T - a thing): (- {T}.(+ the minding relation storage +) -).

When play begins:
	let the man be Ada;
	let people be 7;
	say "[A random man in the Shed] is not [the man]; [number of people] is not [people].";
	now Tom carries the plane;
	if Tom carries something (called the tool), say "[The tool] is nearest to hand.";
	say "[The drinking horn] is not [drinking horn].";
	say "[The minder of the saw]."
