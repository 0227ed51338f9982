"Silent Response"

The Loft is a room. Ada is a woman in the Loft. The player is Ada.
The slate is in the Loft. The slate has a text called the writing.

Instead of rubbing the slate (this is the wiping rule):
	now the writing of the slate is "" (A);
	say "It is [if the writing of the slate is empty]empty[otherwise]blank[end if], as they say: 'wiped'." (B).

To count off (crowd - a description of objects):
	repeat with member running through the crowd:
		say "[member]."

When play begins: count off people.

This is the quoting rule: say "'Quite.'" (A).

Test me with "rub slate / responses 2".
