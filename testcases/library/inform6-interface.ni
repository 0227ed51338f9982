"Inform 6 Interface"

The Hall is a room. Ann is a woman in the Hall. The box is a container in the Hall. The player carries a key.

Table of Counts
count
1
--

Include (-
Array Shuffled --> 0 3 1 2;
[ SwapShuffled list one other  kept; kept = list-->one; list-->one = list-->other; list-->other = kept; ];
[ CompareShuffled list column one other; return list-->one - list-->other; ];
[ ShowSorting;
	SetSortDomain(SwapShuffled, CompareShuffled);
	SortArray(Shuffled, 0, 1, 3, false, 0);
	print Shuffled-->1, Shuffled-->2, Shuffled-->3;
];
[ ShowKind kind;
	print KindAtomic(kind) == LIST_OF_TY, KindBaseArity(kind), KindBaseTerm(kind, 0) == TEXT_TY, KOVIsBlockValue(kind) ~= 0;
];
[ ShowCharacters text  package place index;
	place = text-->0;
	package = TEXT_TY_Temporarily_Transmute(text);
	for (index = 0: index < TEXT_TY_CharacterLength(text): index++) print (char) VM_LowerToUpperCase(BlkValueRead(text, index)), "-";
	TEXT_TY_Untransmute(text, package, place);
];
-).

To say sorting: (- ShowSorting(); -).
To say kind facts of (L - a list of values of kind K): (- ShowKind(BlkValueKind({-by-reference:L})); -).
To say spelling of (T - a text): (- ShowCharacters({-by-reference:T}); -).
To join (T - a text) to (U - a text): (- TEXT_TY_Concatenate({-lvalue-by-reference:U}, {-by-reference:T}); -).
To size (L - a list of values) at (N - a number): (- LIST_OF_TY_SetLength({-lvalue-by-reference:L}, {N}, 0); -).
To decide which number is the order of (T - a text) and (U - a text): (- BlkValueCompare({-by-reference:T}, {-by-reference:U}) -).
To decide which number is the place of (N - a number) in (L - a list of numbers): (- LIST_OF_TY_FindItem({-by-reference:L}, {N}) -).
To decide whether (T - a text) fits (E - a text): (- TEXT_TY_Replace_RE(REGEXP_BLOB, {-by-reference:T}, {-by-reference:E}, 0, 0) -).
To say group (N - a number): (- TEXT_TY_Say(TEXT_TY_RE_GetMatchVar({N})); -).
To swap (F - a text) in (T - a text) for (R - a text):
	(- TEXT_TY_ReplaceText(WORD_BLOB, {-lvalue-by-reference:T}, {-by-reference:F}, {-by-reference:R}); -).
To put (R - a text) as word (N - a number) of (T - a text):
	(- TEXT_TY_ReplaceBlob(WORD_BLOB, {-lvalue-by-reference:T}, {N}, {-by-reference:R}); -).
To make it mean (O - an object): (- SetPronoun('it', {O}); -).
To say (N - a number) spaces: (- PrintSpaces({N}); -).
To say traced action: (- DB_Action(actor, nothing, action, noun, second); -).

Instead of touching something:
	say "[sorting].";
	let L be {"a"};
	say "[kind facts of L].";
	let T be "ab[2 + 1]";
	say "[spelling of T] [T].";
	join " cd ef" to T;
	swap "cd" in T for "gh";
	put "ij" as word 3 of T;
	say "[T].";
	let M be {4, 5};
	size M at 3;
	say "[M].";
	if the place of 5 in M is not 0, say "Found.";
	if the order of "a" and "b" < 0, say "Ordered.";
	if "x12y" fits "(\d+)", say "[group 1].";
	make it mean the key;
	say "<[3 spaces]> [traced action]."

Test me with "touch box / drop it".
