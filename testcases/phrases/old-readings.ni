[TEST --dialect legacy]
The Shed is a room. The switch is a thing in the Shed. The drinking horn is in the Shed.
Grade is a kind of value. The grades are rough and fine. A thing has a grade.

When play begins:
	now the grade of the switch is 2;
	if the grade of the switch > 1, say "[switch] is [grade of the switch], unlike [drinking horn].";
	if the switch is lit begin;
		if the switch is edible, say "Wrong.";
	otherwise;
		say "The otherwise belongs to the block.";
	end if.
