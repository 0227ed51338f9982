The Hall is a room.
The chores rules is a rulebook. The extras rules is a rulebook. The spares rules is a rulebook.
This is the fold rule: say "fold ".
A chores rule (this is the sweep rule): say "sweep ".
A chores rule (this is the dust rule): say "dust ".
A chores rule (this is the mop rule): say "mop ".
A chores rule (this is the wash rule): say "wash ".
An extras rule: say "extra ".
This is the wax rule: say "wax ".
This is the iron rule: say "iron ".
This is the idle rule: say "idle ".
The wax rule is listed after the sweep rule in the chores rules.
The iron rule is listed instead of the dust rule in the chores rules.
The extras rules is listed last in the chores rules.
The idle rule is listed in the spares rules. The idle rule is listed in the extras rules.
The idle rule is not listed in any rulebook.
The tired is initially false.
The mop rule does nothing unless tired is false.
The fold rule substitutes for the wash rule when tired is true.

The grading rules is a number based rulebook producing a text.
The grading rules have a number called the bonus.
First grading rule: now the bonus is 2.
Grading an even number (called N): rule succeeds with result "even [N + bonus]".
Grading 3: rule succeeds with result "three".
The audit rules is a rulebook. The audit rules have outcomes passed (success), flunked (failure - the default) and deferred (no outcome).
An audit rule when tired is false: deferred.
An audit rule when tired is true: passed.
An audit rule: say "audited ".

Polishing something is an activity. The polishing activity has a number called the shine.
Before polishing: now the shine is 3.
For polishing a container (called C): say "[C] [shine] ".
For polishing: say "plain ".
After polishing: if the polishing activity is going on, say "during.".
Rule for printing the name of the tin while polishing the tin: say "TIN".
The tin is a container in the Hall.

When play begins:
	follow the chores rules;
	say "= sweep wax iron mop wash extra.";
	follow the audit rules;
	say "[outcome of the rulebook] = audited flunked.";
	now tired is true;
	follow the chores rules;
	say "= sweep wax iron fold extra.";
	follow the audit rules;
	if the outcome of the rulebook is the passed outcome, say "Passed.";
	say "[text produced by the grading rules for 4], [text produced by the grading rules for 3] = even 6, three.";
	carry out the polishing activity with the tin;
	carry out the polishing activity with the player;
	say "[whether or not the spares rules is empty] = true.".
