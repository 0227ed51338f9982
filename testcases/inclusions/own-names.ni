[TEST --basic]

Include (-
Global Shuffle = 7;
[ Least a b; return a + b + Shuffle; ];
[ SayNumber n; return n == 4; ];
-).

The deck size is a number that varies. The deck size variable translates into Inter as "Shuffle".
Definition: a number is lucky if I6 routine "SayNumber" says so (it is four).
To decide which number is the muddle of (A - number) and (B - number): (- least({A}, {B}) -).

To begin:
	let L be {3, 1, 2};
	sort L in random order;
	sort L;
	say "[L]; [the muddle of 1 and 2]; [deck size][if 4 is lucky]; lucky[end if]."
