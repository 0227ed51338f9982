"Tally"

Include (-
[ WriteListOfMarkedObjects style  obj count;
	@push MarkedObjectArray; @push MarkedObjectLength;
	MarkedObjectArray = RequisitionStack(10);
	objectloop (obj ofclass Object && obj has workflag2) MarkedObjectArray-->(count++) = obj;
	MarkedObjectLength = count;
	print "(", count, ") ";
	WriteListFrom(MarkedObjectArray-->0, style, 0, false, MarkedListIterator);
	FreeStack(MarkedObjectArray);
	@pull MarkedObjectLength; @pull MarkedObjectArray;
];
-) replacing "WriteListOfMarkedObjects".

Include (-
[ WriteListFrom first style depth no_activity iterator;
	@push c_iterator; @push c_style;
	c_iterator = iterator;
	if (iterator == 0) c_iterator = ObjectTreeIterator;
	c_style = style;
	first = c_iterator(first, depth, 0, START_ITF);
	if (first) { give first list_filter_permits; print "<"; WriteListR(first, depth, true); print ">"; }
	@pull c_style; @pull c_iterator;
];
-) replacing "WriteListFrom".

To decide which object is the way through (D - a door): (- {D}.door_dir() -).
To decide whether (O - an object) floats into (R - a room): (- ({O} provides found_in && {O}.found_in({R})) -).
To decide whether (O - an object) is of a sort of thing: (- (KindHierarchy-->(2*KindHierarchy-->(2*{O}.KD_Count + 1)) == K2_thing) -).

The gate is a door. It is east of the Fold and west of the Fell.
The trough is a container in the Fold. The salt is in the trough. The crook is in the Fell.

Instead of thinking:
	say "[the list of portable things which are not people].";
	say "[way through the gate], [whether or not the gate floats into the Fell], [whether or not the trough is of a sort of thing]."

Test me with "think".
