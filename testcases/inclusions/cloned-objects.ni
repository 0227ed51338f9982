"Cloned Objects"

The Pottery is a room. The kiln is in the Pottery. Ada is a woman in the Pottery.
A jug is a kind of thing. The jug-model is a jug in the Pottery. The printed name is "jug". Understand "jug" as a jug.

Admiring relates various people to various things. The verb to admire means the admiring relation.
Matching relates things to each other in groups. The verb to go with means the matching relation.
Owning relates one person to various things. The verb to own means the owning relation.
Ada admires the jug-model. Ada admires Ada. Ada owns the jug-model. The jug-model goes with the kiln.

Casting something is an activity. The casting activity has an object called the cast.
After casting something: say "[the cast], ".

To decide which object is a copy of (model - an object) keeping relations (keep - a truth state): (- Duplicate({model}, {keep}) -).
To decide which object is the first of (D - a description of objects): (- FirstMatch({D}) -).

Include (-
Global copy_model;
Global copy_made;
Global copy_keeps;
Array copy_link --> 2;

[ Duplicate model keep  table size entry index last;
	BeginActivity((+ casting activity +), model);
	table = model-->4;
	size = WORDSIZE + 10*table-->0;
	for (index = 0: index < table-->0: index++) size = size + WORDSIZE*((table + 4 + 10*index)-->0 & $ffff);
	copy_made = FlexAllocate(32 + size, TEXT_TY, 0) + BLK_DATA_OFFSET;
	entry = copy_made + 32;
	@mcopy 32 model copy_made;
	@mcopy size table entry;
	copy_made-->4 = entry;
	for (index = 0: index < table-->0: index++)
		(entry + 4 + 10*index)-->1 = (entry + 4 + 10*index)-->1 - table + entry;
	copy_made-->2 = 0; copy_made-->5 = 0; copy_made-->6 = 0; copy_made-->7 = 0;
	for (last = model: last-->2: last = last-->2) continue;
	last-->2 = copy_made;
	copy_link-->1 = KD_Count;
	if (~~(copy_made ofclass KindHierarchy-->(2*copy_made.copy_link))) print "Of another kind.^";
	copy_model = model;
	copy_keeps = keep;
	IterateRelations(CopyPairs);
	MStack-->MstVO(10000 + (+ casting activity +), 0) = copy_made;
	EndActivity((+ casting activity +), model);
	return copy_made;
];

[ CopyPairs relation  list index handler;
	if (copy_keeps == false || (relation-->RR_PERMISSIONS & RELS_ASSERT_TRUE) == 0) return;
	list = LIST_OF_TY_Create(KindBaseTerm(relation-->RR_KIND, 0));
	handler = relation-->RR_HANDLER;
	handler(relation, RELS_LOOKUP_ALL_X, copy_model, list);
	for (index = LIST_OF_TY_GetLength(list): index: --index)
		handler(relation, RELS_ASSERT_TRUE, LIST_OF_TY_GetItem(list, index), copy_made);
	FlexFree(list);
];

[ FirstMatch description; return description(-2, nothing); ];
-).

When play begins:
	repeat with round running from 1 to 9:
		let the pot be a copy of the jug-model keeping relations whether or not round is greater than 7;
		if round is 9, now the pot is in the Pottery;
	say "[number of jugs] jugs; Ada admires [number of jugs admired by Ada] and owns [number of jugs owned by Ada].";
	say "[number of jugs which go with the kiln] go with the kiln. Ada admires [the first of people admired by Ada]."

Instead of waiting: say "[if we have taken the jug-model]Used[otherwise]Unused[end if]."

Test me with "take jug / wait / take all jugs / wait / i".
