The Hall is a room.
A colour is a kind of value. The colours are red, green and blue.
A thing has a text called motto. A thing has a number called size.

To decide which K is the successor of (V - enumerated value of kind K): (- {-next-routine:K}({V}) -).
To decide which K is the forerunner of (V - enumerated value of kind K): (- {-previous-routine:K}({V}) -).
To decide which K is a pick from (V - value of kind K) to (W - K): (- {-ranger-routine:K}({V}, {W}) -).
To display (V - sayable value of kind K): (- {-printing-routine:K}({V}); new_line; -).
To decide whether (name of kind of value K) is roughly (name of kind of value L): (- ({-weak-kind:K} == {-weak-kind:L}) -).
To decide whether (name of kind of value K) is precisely (name of kind of value L): (- ({-strong-kind:K} == {-strong-kind:L}) -).
To decide whether (P - property) is bulky: (- ({-property-holds-block-value:P}) -).
To wipe (E - table-reference): (- {-by-reference-blank-out:E}; -).
To decide whether (E - table-reference) is filled: (- ({-reference-exists:E}) -).
To twice (P - phrase): (- for ({-my:1} = 0: {-my:1} < 2: {-my:1}++) {P} -).
To repeat thrice begin -- end loop: (- for ({-my:1} = 0: {-my:1} < 3: {-my:1}++) -).
To remember (N - number): (- {-my:memo} = {N}; -).
To decide which number is the memory: (- {-my:memo} -).
To double (S - storage): (- {-copy:S:+S}; -).
To bump (S - storage): (- {-copy:S:+}; -).
To hop: (- jump {-label:Hop}; print "missed"; .{-label:Hop}{-counter-up:Hop}; -).
To decide which number is the visit count: (- {-counter-makes-array:Visit}(++({-counter-storage:Visit}-->{-counter:Visit})){-counter-up:Visit} -).
To decide whether (V - value of kind K) suits (D - description of Ks): (- {-matches-description:V:D} -).
To make (V - object) suit (D - description of objects): (- {-now-matches-description:V:D}; -).
To decide which K is a fresh (name of kind of value K): (- {-new:K} -).
To echo (T - text): (- BlkValueCopy({-my:1:text}, {-by-reference:T}); TEXT_TY_Say({-my:1:text}); new_line; -).
To decide which text is the label of (N - number) (this is labelling): decide on "#[N]".
To decide whether (O - object) is boxy: (- ({O} ofclass (+ container +)) -).
The crate is a container in the Hall.

Table of Scores
points
3
4

When play begins:
	say "blue red: [successor of green] [successor of blue]; red blue: [forerunner of green] [forerunner of red].";
	say "green 4: [a pick from green to green] [a pick from 4 to 4].";
	display blue;
	display {1, 2};
	say "true false: [whether or not list of numbers is roughly list of texts] [whether or not list of numbers is precisely list of texts].";
	say "true false: [whether or not motto is bulky] [whether or not size is bulky].";
	wipe the points in row 1 of the Table of Scores;
	say "false true: [whether or not the points in row 1 of the Table of Scores is filled] [whether or not the points in row 2 of the Table of Scores is filled].";
	twice say "ho ";
	repeat thrice:
		say "ha ";
	remember 7;
	let N be the memory;
	double N;
	bump N;
	say "15: [N].";
	hop;
	hop;
	repeat thrice:
		say "[visit count][visit count] ";
	say "true false: [whether or not 4 suits even numbers] [whether or not 3 suits even numbers].";
	make the crate suit closed containers;
	say "true true: [whether or not the crate is closed] [whether or not the crate is boxy].";
	say "red, 0, empty: [a fresh colour], [a fresh number], '[a fresh text]'.";
	echo "copied";
	say "#5: [labelling applied to 5].";
