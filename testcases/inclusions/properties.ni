The Yard is a room. A thing has a number called girth. A thing can be rusty. The drum is a rusty thing in the Yard. Its girth is 5.

Include (-
[ Inspect item measure;
	print item.measure, " ", GProperty(OBJECT_TY, item, measure), " ", item.(+ girth +);
	if (item has (+ rusty +) && GetEitherOrProperty(item, (+ rusty +))) print " rusty";
	SetEitherOrProperty(item, (+ rusty +), true);
	WriteGProperty(OBJECT_TY, item, (+ girth +), item.measure + 1);
];
-).

To inspect (P - number valued property) on (item - object): (- Inspect({item}, {P}); -).
To examine by (P - number valued property): inspect P on the drum.

When play begins:
	inspect girth on the drum;
	say "; ";
	examine by girth;
	say "; [girth of the drum]."
