The Pier is a room.

To bolt: (- break; -). [ERROR PM_InterSyntax]

To leap: (- jump Nowhere; -). [ERROR PM_InterSyntax]

To stammer: (- .Again; .Again; -). [ERROR PM_InterSyntax]

To guess: (- switch (1) { turns: print "!"; } -). [ERROR PM_InterSyntax]

To meddle: (- NounDomain = 2; -). [ERROR PM_InterSyntax]

To adopt: (- print parent(noun, second); -). [ERROR PM_InterSyntax]

Include (- Array Soundings --> turns; -). [ERROR PM_InterSyntax]

Include (- [ Sound depth depth; return Soundings-->depth; ]; -). [ERROR PM_InterSyntax]

To sound: (- Sound(); -).

To decide which number is the void: (- -). [ERROR PM_InterSyntax]

Every turn:
	bolt;
	leap;
	stammer;
	guess;
	meddle;
	adopt;
	sound;
	say the void.
