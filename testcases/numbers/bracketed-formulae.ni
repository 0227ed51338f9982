[TEST --basic]

Tidy is an adjective.

Equation - Midway
	m = (a+b)/2
where m, a and b are numbers.

To begin:
	let a be 4;
	let b be 10;
	let m be given by Midway;
	let q be given by q = (b - a)/3 where q is a number;
	let r be given by r = 2(a + 1)/(b/5) where r is a number;
	say "[m] [q] [r], all [tidy]."
