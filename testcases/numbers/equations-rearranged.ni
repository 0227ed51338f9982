[TEST --basic]
Equation - Power Law
	y = x^3
where x is a real number, y is a real number.

Equation - Growth
	y = 2^x
where x is a real number, y is a real number.

Equation - Balance
	c = 10 - a/b
where a is a real number, b is a real number, c is a real number.

Equation 4 - Root Law
	y = root x
where x is a real number, y is a real number.

Equation - Opposite
	n = -m + m^2
where n is a number, m is a number.

Equation - Fifth
	y = 0.5 x^5
where x is a real number, y is a real number.

To cube:
	let y be 27.0;
	let x be given by the Power Law;
	say "3: [x to 2 decimal places].".
To grow:
	let y be 32.0;
	let x be given by Growth;
	say "5: [x to 2 decimal places].".
To balance:
	let a be 12.0;
	let c be 7.0;
	let b be given by Balance;
	say "4: [b to 2 decimal places].".
To square:
	let y be 3.0;
	let x be given by Equation 4;
	say "9: [x to 2 decimal places].".
To oppose:
	let m be 3;
	let n be given by Opposite;
	say "6: [n].".
To halve:
	let y be 16.0;
	let x be given by Fifth;
	say "2: [x to 2 decimal places].".

To begin:
	cube;
	grow;
	balance;
	square;
	oppose;
	halve;
	say "[minus infinity] [e to 3 decimal places].";
	say "1.5: [a random real number between 1.5 and 1.5].".
