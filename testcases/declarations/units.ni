[TEST --basic]

A span is a kind of value. 1m (in metres) specifies a span. 1cm specifies a span scaled down by 100.
1 league (singular) or 2 leagues (plural) specifies a span scaled up by 5000.
1 rod (in rods) specifies a span equivalent to 4.8m.
A plot is a kind of value. 1 sq m specifies a plot. A span times a span specifies a plot.
A fare is a kind of value. $9.99 specifies a fare with parts dollars and cents (optional, preamble optional).
A depth is a kind of value. 9 fathoms 11 hands specifies a depth.
A code is a kind of value. 99-999 specifies a code.
A warmth is a kind of value. 1.0 K specifies a warmth. 1 C (in Celsius) specifies a warmth offset by 273 K.

Equation - Pythagoras
	h^2 = a^2 + b^2
where h, a, b are spans.

To begin:
	say "[45cm], [0.5m plus 2m], [5000m], [7500m], [1 league in metres], [1.2m in rods][line break]";
	say "[$3], [$3.05], [cents part of $3.05], [fare with dollars part 1 cents part 20][line break]";
	say "[2 fathoms 3 hands], [12-034], [20 C], [300 K in Celsius], [3m times 4m][line break]";
	say "[cube root of 26], [cube root of 27], [cube root of 2147483647][line break]";
	let h be 5m;
	let a be given by Pythagoras where b is 4m;
	let x be given by 2x + 1 = 8 where x is a real number;
	let y be given by log y = 0 where y is a real number;
	say "[a], [x], [y][line break]".
