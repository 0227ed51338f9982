[TEST --basic]

Kinship relates various numbers to various numbers.
A span is a kind of value. 1ft specifies a span.

To begin:
	let the primes be {2, 3};
	showme the primes;
	showme the number of entries in {5, 7};
	showme the kinship relation;
	showme 2ft plus -5ft;
	showme unicode 65;
	showme the meaning of the verb have.
