Chapter 4 - Values

Section 1 - Enumerations

To decide which number is number of (S - description of values): (- {-primitive-definition:number-of} -).
To decide which K is (name of kind of enumerated value K) after (X - K): (- {-next-routine:K}({X}) -).
To decide which K is (name of kind of enumerated value K) before (X - K): (- {-previous-routine:K}({X}) -).
To decide which K is the first value of (name of kind of enumerated value K): (- 1 -).
To decide which K is the last value of (name of kind of enumerated value K): (- {-previous-routine:K}(1) -).

Section 2 - Randomness

To decide which K is a/-- random (S - description of values of kind K): (- {-primitive-definition:random-of} -).
To decide which K is a random (name of kind of arithmetic value K) between (first value - K) and (second value - K):
	(- {-ranger-routine:K}({first value}, {second value}) -).
To decide which K is a random (name of kind of arithmetic value K) from (first value - K) to (second value - K):
	(- {-ranger-routine:K}({first value}, {second value}) -).
To decide which K is a random (name of kind of enumerated value K) between (first value - K) and (second value - K):
	(- {-ranger-routine:K}({first value}, {second value}) -).
To decide which K is a random (name of kind of enumerated value K) from (first value - K) to (second value - K):
	(- {-ranger-routine:K}({first value}, {second value}) -).
To decide whether a random chance of (N - number) in (M - number) succeeds: (- (GenerateRandomNumber(1, {M}) <= {N}) -).
To seed the random-number generator with (N - number): (- VM_Seed_RNG({N}); -).

Section 3 - Default Values

To decide what K is the default value of (V - name of kind of value of kind K): (- {-new:K} -).
