The Shed is a room. The awl, the saw and the file are in the Shed.
Matching relates things to each other in groups. The verb to go with means the matching relation.
The awl goes with the saw. The saw goes with the file.
Chiming relates numbers to each other in groups. The verb to chime with means the chiming relation.

When play begins:
	now the saw does not go with the saw;
	say "[The list of things that go with the saw]; [the list of things that go with the awl].";
	now 1 chimes with 2;
	now 2 chimes with 3;
	now 2 does not chime with 2;
	say "[whether or not 1 chimes with 2], [whether or not 1 chimes with 3], [whether or not 2 chimes with 2]."
