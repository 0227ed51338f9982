[Neither the story's wording nor its Inform 6 can collide with a name that the compiler or the run-time has.]

The Loft is a room. The pigeon and the dove are in the Loft.
Nesting is an action applying to nothing. Understand "nest" as nesting.

Include (-
Global candidate = 7;
Global temp1 = 8;
[ Sum one other; return one + other; ];
[ Chirp; if (+ dawn +) { print "chirp"; } ];
-).
Dawn is initially true.

To decide which number is the Inform 6 sum: (- Sum(candidate, temp1, ) -).
To decide whether the globals are intact: (- (candidate == 7) -).
To say dots: (- for (tmp_0 = 0: tmp_0 < 3: tmp_0++) print "."; Chirp(); -).
Definition: a number is large if I6 condition "*1 > $9" says so (it is over nine).

Report nesting:
	repeat with bird running through portable things in the Loft:
		if the globals are intact and the Inform 6 sum is large, say "[bird] [Inform 6 sum][dots][line break]".

Test me with "nest".
