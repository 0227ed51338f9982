The Study is a room. The drawer is a container in the Study. The stamp is in the drawer.

There is a supporter here. [WARNING PM_StrayName]
There is a device which is here.

An ink is a kind of value. The inks are sepia, indigo and sepia. [WARNING PM_StrayName]

The stamp has a the description "Perforated."
The tally is a number that varies. The tally variable translates into Inter as the "turns".

Definition: a room is quiet if it is the Study.
Definition: a some thing is (quiet) if it is in the drawer.

The forget me not is in the drawer.

Judging is a rulebook. The judging rules have outcomes fair and foul. Judging: foul.

When play rule begins: [WARNING PM_BadParameter]
	say "[list of things]; [list of inks]; [description of the stamp]";
	say "[list of quiet things]; turn [tally].";
	say "[list of things not in the drawer].";
	say "[list of things which are not in the drawer]."; [WARNING PM_StrayName]
	follow the judging rules;
	if the outcome of the rulebook is (foul) outcome, say "Foul."
