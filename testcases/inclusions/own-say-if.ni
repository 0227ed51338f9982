The Cell is a room.

Section - Branching by jumps (in place of Section 5 - Saying If and Otherwise in Basic Inform by Graham Nelson)

To say if (test - condition): (- if ({test}) print "+"; else jump {-label:Say}; -).
To say unless (test - condition): (- if ({test}) jump {-label:Say}; -).
To say otherwise/else if (test - condition):
	(- jump {-label:SayX}; .{-label:Say}{-counter-up:Say}; if (~~({test})) jump {-label:Say}; -).
To say otherwise: (- jump {-label:SayX}; .{-label:Say}{-counter-up:Say}; -).
To say else: (- jump {-label:SayX}; .{-label:Say}{-counter-up:Say}; -).
To say end if: (- .{-label:Say}{-counter-up:Say}; .{-label:SayX}{-counter-up:SayX}; -).
To say end unless: (- .{-label:Say}{-counter-up:Say}; .{-label:SayX}{-counter-up:SayX}; -).

Section - Trying it

When play begins:
	say "[if 1 > 2]never[otherwise]stone[end if] [if 2 > 1]walls[otherwise]never";
	say "[unless 2 > 1] never";
	say line break.
