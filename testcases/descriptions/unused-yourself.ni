The Shed is a room. Ada is a woman in the Shed. The player is Ada. Tom is a man.
A thing has a number called worth. Definition: a number is worth if it is 3.
The description of Ada is "[worth], [if worth is 0]wrong[otherwise]which is equal to nothing[end if][if 3 is worth], though 3 is[end if]."

When play begins:
	repeat with P running through off-stage people:
		say "[P] is away.";
	say "[number of people] in all, [number of off-stage people] away: [list of off-stage people]."

Test me with "x me".
