The Shed is a room.

A fee is a kind of value. $1.99 specifies a fee with parts dollars and cents (optional, preamble optional).
A heft is a kind of value. 1kg specifies a heft. 1 tonne (singular, in tonnes) or 2 tonnes (plural, in tonnes) specifies a heft scaled up by 1000.
A thing has a heft. The verb to weigh means the heft property. A thing usually weighs 1kg.
Definition: a thing is heavy if its heft is 10kg or more.
The roller is in the Shed. It weighs 2500kg. The rake is in the Shed.

Equation - Area of a Disc
	A = pi r^2
where A is a real number, r is a real number.

When play begins:
	say "[10:04 AM + two minutes] [two minutes times 4] [20 minutes divided by five minutes] [10:27 AM to the nearest five minutes][line break]";
	say "[205 to the nearest 10] [-7 to the nearest 5] [square root of 17] [cube root of -27] [remainder after dividing -7 by 2][line break]";
	say "[202.0 divided by 3] [-1.6 to the nearest whole number] [6 x 10^23 to the nearest whole number] [plus infinity] [logarithm of -10][line break]";
	say "[1.23457 x 10^8 in decimal notation] [the reciprocal of 137 in scientific notation] [absolute value of -62.5] [7.3 to the nearest 0.5][line break]";
	say "[hyperbolic sine of 0] [hyperbolic cosine of 0] [hyperbolic arctangent of 0] [remainder after dividing 7.5 by 2][line break]";
	let the sum be the fee with dollars part 4 cents part 7;
	say "[sum] [dollars part of sum in words] [sum times 3] [$5][line break]";
	say "[total heft of things in the Shed] [heft of the rake in tonnes] [heaviest thing] [if the roller is heavier than the rake]yes[end if][line break]";
	let A be 12.56637;
	let r be given by the Area of a Disc;
	let x be given by x = root(r^2 + 5) where x is a real number;
	say "[r to 2 decimal places] [x to 2 decimal places][line break]";
	let weights be {2.5, -1.0, 0.25};
	sort weights;
	say "[weights] [1000000 in words] [-40 in words][line break]";
	let level be 1.5;
	increase level by 2;
	if level > 3, say "[level][line break]";
	say "[1 divided by 0]."
