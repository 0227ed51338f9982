"A List Writer of One's Own"

The Vault is a room. A gem is a kind of thing. The ruby is a gem in the Vault. The hat is in the Vault. The opal is a gem in the Vault.
The feather is a thing.

Before listing contents when the turn count is 1: group gems together as "stones".
After printing the name of the hat: say " (with [a list of off-stage things])".

Include (-
[ WriteListFrom first flags depth no_activity iterator;
	@push c_iterator; @push c_style; @push c_depth;
	c_iterator = ObjectTreeIterator;
	if (iterator) c_iterator = iterator;
	c_style = flags;
	c_depth = depth;
	first = c_iterator(first, depth, 0, START_ITF);
	if (first == nothing) print "nothing";
	else if (no_activity || iterator) WriteListR(first, depth, true);
	else CarryOutActivity(LISTING_CONTENTS_ACT, parent(first));
	@pull c_depth; @pull c_style; @pull c_iterator;
];
-) replacing "WriteListFrom".
