The Hall is a room. Ann, Bea and Cy are people in the Hall.
A person has a number called age. The age of Ann is 30. The age of Bea is 20. The age of Cy is 20.
Seniority relates a person (called X) to a person (called Y) when the age of X > the age of Y.
The verb to outrank means the seniority relation.
Division relates a number (called the factor) to a number (called the whole) when (the whole / the factor) * the factor is the whole.
The verb to divide means the division relation.
Wedlock relates one person to another (called the spouse). The verb to be wedded to means the wedlock relation.
Ann is wedded to Cy.
Friendship relates people to each other. The verb to befriend means the friendship relation. Ann befriends Bea.
Kinship relates people to each other in groups. The verb to resemble means the kinship relation. Ann resembles Bea. Bea resembles Cy.
Employment relates one person (called the boss) to various people. The verb to employ means the employment relation. Ann employs Bea and Cy.
Trust relates various people to one person (called the confidant). The verb to trust means the trust relation. Bea trusts Cy.
Naming relates various texts to one number. The verb to name means the naming relation.
The verb to be aged means the age property.

When play begins:
	say "Bea, Cy, yourself: [list of people outranked by Ann].";
	say "true false: [whether or not 3 divides 9] [whether or not 4 divides 9].";
	let R be the seniority relation;
	say "true false: [whether or not R relates Ann to Bea] [whether or not R relates Bea to Cy].";
	say "Ann Cy: [spouse of Cy] [spouse of Ann].";
	now Bea is wedded to Cy;
	say "nothing Bea: [spouse of Ann] [spouse of Cy].";
	say "true: [whether or not Bea befriends Ann].";
	now Bea does not befriend Ann;
	say "false: [whether or not Ann befriends Bea].";
	say "true: [whether or not Cy resembles Ann].";
	now Bea does not resemble Ann;
	say "Ann, Cy: [list of people who resemble Ann] / Bea: [list of people who resemble Bea].";
	say "Ann: [boss of Cy]; Cy: [confidant of Bea].";
	say "Bea and Cy: [list of people that Ann relates to by the employment relation].";
	say "Ann: [person that relates to Cy by the employment relation].";
	say "Cy: [next step via the employment relation from Ann to Cy], 1: [number of steps via the employment relation from Ann to Cy].";
	now "one" names 1;
	now "uno" names 1;
	now "one" names 2;
	say "uno: [list of texts that relate to 1 by the naming relation].";
	say "Bea and Cy: [list of people who are aged 20].";
	let S be a various-to-various relation of numbers to texts;
	now S relates 1 to "a";
	now S relates 1 to "b";
	now S does not relate 1 to "a";
	say "b: [list of texts that 1 relates to by S]; false: [whether or not S is empty].";
	now S is empty;
	say "true: [whether or not S is empty].";
	say "true false: [whether or not the wedlock relation is symmetric] [whether or not the trust relation is one-to-one].";
	say "false true: [whether or not the never-holding relation relates Ann to Bea] [whether or not the equality relation relates Ann to Ann].";
	say "true: [whether or not somebody who is Ann outranks all people who trust somebody].";
	say "true false: [whether or not exactly two people are employed by Ann] [whether or not all but one people are employed by Ann].";
	say "true: [whether or not Ann employs the confidant of Bea].";
	say "Cy: [list of people who are the confidant of Bea].";
	say "1: [number of people who are not outranked by anyone].".
