[TEST --dialect legacy]

The Court is a room. The gavel is in the Court.

The appeal rules are a rulebook. The appeal rules have outcomes yes and no.
An appeal rule: no.

To decide whether the case is closed: no.

To decide which person is the owner of (item - a thing): decide on the holder of the item.

To change/now the/-- fine of (item - a thing) to/is (N - a number): say "[The item] costs [N]."

To decide which number is the state of the last rulebook: (- RulebookOutcome() -).
To overrule with (O - a rulebook outcome): (- RulebookFails(1, {O}); -).

To twice (deed - a phrase) and stop: (- for (encores = 0: encores < 2: encores++) {deed} } if (encores) { -).

Include (-
Global encores;
Global docket --> 3;
[ Adjourn;
	#Ifdef NEVER_DEFINED;
	print "Sitting.^";
	#Ifnot;
	docket-->2 = 7;
	print "Adjourned until ", docket-->2, ".^";
];
-).

To adjourn: (- Adjourn(); -).

To decide whether (item - a thing) is at hand: (- (~~ObjectIsUntouchable({item}, true, false, player)) -).

When play begins:
	unless the case is closed, say "The case is open.";
	follow the appeal rules;
	say "State [state of the last rulebook]: [outcome of the rulebook].";
	overrule with the yes outcome;
	say "State [state of the last rulebook]: [outcome of the rulebook].";
	say "The owner is [the owner of the gavel].";
	now the fine of the gavel is 4;
	twice say "Order!" and stop;
	if the gavel is at hand, adjourn.
