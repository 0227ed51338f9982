Chapter 7 - Functional Programming

Section 1 - Applying Functions

To decide whether (val - K) matches (desc - description of values of kind K):
	(- {-primitive-definition:description-application} -).

To decide what K is (function - phrase nothing -> value of kind K) applied:
	(- {-primitive-definition:function-application} -).
To decide what L is (function - phrase value of kind K -> value of kind L) applied to (input - K):
	(- {-primitive-definition:function-application} -).
To decide what M is (function - phrase (value of kind K, value of kind L) -> value of kind M) applied to (input - K) and (second input - L):
	(- {-primitive-definition:function-application} -).
To decide what N is (function - phrase (value of kind K, value of kind L, value of kind M) -> value of kind N) applied to (input - K) and (second input - L) and (third input - M):
	(- {-primitive-definition:function-application} -).

To apply (function - phrase nothing -> nothing):
	(- {-primitive-definition:function-application}; -).
To apply (function - phrase value of kind K -> nothing) to (input - K):
	(- {-primitive-definition:function-application}; -).
To apply (function - phrase (value of kind K, value of kind L) -> nothing) to (input - K) and (second input - L):
	(- {-primitive-definition:function-application}; -).
To apply (function - phrase (value of kind K, value of kind L, value of kind M) -> nothing) to (input - K) and (second input - L) and (third input - M):
	(- {-primitive-definition:function-application}; -).

Section 2 - Working with Lists

To decide what list of L is (function - phrase K -> value of kind L) applied to (original list - list of values of kind K):
	let images be a list of Ls;
	repeat with member running through the original list:
		let image be function applied to member;
		add image to images;
	decide on images.

To decide what K is the (function - phrase (K, K) -> K) reduction of (original list - list of values of kind K):
	let accumulation be a K;
	let begun be false;
	repeat with member running through the original list:
		if begun is true:
			now accumulation is function applied to accumulation and member;
		otherwise:
			now accumulation is member;
			now begun is true;
	decide on accumulation.

To decide what list of K is the filter to (criterion - description of Ks) of (full list - list of values of kind K):
	let survivors be a list of Ks;
	repeat with member running through the full list:
		if member matches criterion, add member to survivors;
	decide on survivors.
