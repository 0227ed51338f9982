"Templates"

The Hall is a room. The vase is in the Hall.

Include (-
Array Rooms --> 7 8;
[ Unchanged x; return x; ];
[ Directions; print "left, "; ];
-).

To show directions: (- Directions(); print Rooms-->1, "^"; -).
To name (the item - a thing): (- print (name) {item}, " ", (the) {the item}, "^"; -).
To repeat so long as (C - condition) begin -- end loop: (- while {C} -).
To cough if (C - condition): (- if {C} print "Ahem.^"; -).
To decide which real number is the same as (R - real number) (this is the ident function): (- Unchanged({R}) -).
To decide whether (A - number) can see (B - number): decide on whether or not A > B.

When play begins:
	show directions;
	name the vase;
	let N be 0;
	repeat so long as N < 3:
		increment N;
		cough if N is 2;
	if 2 can see 1, say "[the same as 1.5]."
