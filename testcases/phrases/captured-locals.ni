The Hall is a room. The Yard is north of the Hall. The box is a container in the Hall. The pea is in the box. The bean is in the Hall.
A thing has a number called size. The size of the pea is 1. The size of the bean is 2. The size of the box is 9.
A colour is a kind of value. The colours are red, green and blue. A colour has a number called rank. The rank of green is 4. The rank of blue is 2.
Definition: a colour is high if its rank is 3 or more.

Table of Prizes
prize	worth
pea	2
bean	9

To decide which number is the tally of (D - description of objects): decide on the number of members of D.
To decide which object is the sample of (D - description of objects): decide on a random D.
To list (D - description of values of kind K):
	repeat with V running through D:
		say "[V] ";
	say line break.
To decide which K is the first of (L - list of values of kind K): decide on entry 1 of L.
To decide which list of K is (V - value of kind K) doubled:
	let L be a list of K;
	add V to L;
	add V to L;
	decide on L.
To decide which text is the banner for (N - number):
	let T be "n=[N]";
	decide on "<[T]>".
To decide which container is the vessel: decide on the holder of the pea.
To decide which number is (A - number) joined to (B - number) (this is joining): decide on (A * 10) + B.
To decide which real number is half of (R - real number): decide on R / 2.
To mention (N - number), loudly and/or twice:
	if loudly, say "LOUD ";
	if twice, say "[N] ";
	say "[N].".

When play begins:
	let N be 2;
	let T be "small";
	let L be {1, 2};
	say "1: [tally of things in the box]; pea: [sample of things in the box].";
	list high colours;
	list colours;
	say "green 6: [highest colour] [total rank of colours].";
	say "12: [total size of things which are not the player].";
	if a thing (called the find) is in a container (called the place), say "pea box: [find] [place].";
	choose row 2 in the Table of Prizes;
	if a thing (called the third) is the prize entry, say "bean: [third].";
	if a colour (called the hue) is high, say "green: [hue].";
	say "1: [first of L]; small and small: [T doubled].";
	say "[{1} doubled in brace notation] [banner for 3][banner for 4] [vessel].";
	say "123: [joining reduction of {1, 2, 3}].";
	say "2: [filter to even numbers of L]; 1.5: [half of 3].";
	mention 1, loudly;
	mention 2, loudly and twice;
	repeat with K running from 1 to 3:
		let M be a list of numbers;
		add K to M;
		let U be a text;
		now U is "[U][K]";
		say "[M][U] ";
	say line break;
	repeat with C running from red to blue:
		if C is green, next;
		say "[C] ";
	say line break;
	repeat with item running through things in the Hall:
		if the item is not the player, now the item is in the Yard;
	say "box and bean: [list of things in the Yard].";
	repeat through the Table of Prizes in reverse worth order:
		say "[prize entry] ";
		repeat with other running through things in the Yard:
			if other is the prize entry, break;
			say "([other]) ";
	say line break.
