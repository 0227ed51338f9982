"The Belfry" by Nib Tests

The Belfry is a room. A thing has a pitch called note. The bell is in the Belfry.
Understand the note property as describing a thing.

Include (-
[ RopeSound;
	print "dong ";
];
-) replacing "RopeSound".

Sounding is an action applying to one pitch. Understand "sound [pitch]" as sounding.

Report sounding:
	now the note of the bell is the pitch understood;
	say "You sound [the pitch understood]."

To announce (P - pitch): say "Pitch [P]."
To proclaim (P - peal): say "Peal [P]."

To decide which peal is a flourish after (P - peal):
	ring semitone 11 in P;
	decide on P.

Instead of waiting:
	pull the rope 2 times;
	say "[clapper count] clappers; [favourite pitch]; [note of the bell].";
	announce 2;
	if semitone 1 is semitone 13, say "An octave.";
	if semitone 13 is less than semitone 2, say "Lower.";
	repeat with P running through pitches:
		say "[P] ";
	say "are [number of pitches]: [list of pitches].";
	let L be a list of pitches;
	add semitone 5 to L;
	add semitone 14 to L;
	if semitone 2 is listed in L, say "Listed.";
	sort L;
	say "[L]."

Instead of jumping:
	let P be a peal;
	name P as "Plain [turn count]";
	repeat with N running from 1 to 14:
		ring semitone N in P;
	let Q be P;
	name Q as "Grand";
	ring semitone 0 in Q;
	say "[P] [Q].";
	if P is less than Q, say "Shorter.";
	let R be a peal;
	say "[a flourish after R] [R].";
	proclaim "Bob";
	let L be a list of peals;
	add Q to L;
	add R to L;
	sort L;
	say "[entry 1 of L] comes first of [number of entries in L]."
