[Each line depends on every draw before it, so the transcript pins down how many numbers are drawn, and from what ranges.]

The Fair is a room. The tub is a container in the Fair. The doll, the whistle and the marble are in the tub.
Suit is a kind of value. The suits are clubs, hearts, spades and diamonds.
A stake is a kind of value. 5 groats specifies a stake.

Table of Prizes
ticket
10
20
--
30
40

Table of Sure Things
certainty
1
with 1 blank row

To draw from (D - description of things): say "[a random D] ".

When play begins:
	seed the random-number generator with 314;
	repeat with turn running from 1 to 4:
		say "[a random number from 4 to 4] [a random number from 20 to 11] [a random suit] ";
		say "[a random suit between hearts and diamonds] [a random stake from 3 groats to 9 groats] [a random time] ";
		choose a random row in the Table of Sure Things;
		draw from things in the tub;
		let the deck be {1, 2, 3, 4, 5};
		sort the deck in random order;
		sort the Table of Prizes in random order;
		choose a random row in the Table of Prizes;
		say "[deck in brace notation] ([ticket in the Table of Prizes]) [ticket entry][line break]";
	repeat with turn running from 1 to 9:
		say "[one of]a[or]b[or]c[at random][one of]d[or]e[or]f[then at random][one of]g[or]h[or]i[or]j[in random order]";
		say "[one of]k[or]l[or]m[as decreasingly likely outcomes][one of]n[purely at random][one of]o[or]p[sticky random] ";
	say line break.
