[TEST --dialect 6M62]

The Vault is a room.

Section 1 - Words (in place of Section SR4/10 - Grammar in Standard Rules by Graham Nelson)

Understand "rest" as waiting.

Include (-
[ Triple n  i sum; for (i = 0; i < 3; i++) sum = sum + n; return sum; ];
[ SquareRoot n; return indirect(Triple, n); ];
-) instead of "Roots" in "Mathematics.i6t".

Include (-
[ CubeRoot n; return n + 1; ];
-) instead of "Cube Root" in "Mathematics.i6t".

When play begins: say "[square root of 4], [cube root of 27]."

Instead of waiting: say "Rested."
