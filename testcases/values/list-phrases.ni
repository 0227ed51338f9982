The Pantry is a room. The jar, the crock and the tin are containers in the Pantry.
The carrying capacity of the jar is 3. The carrying capacity of the crock is 9. The carrying capacity of the tin is 3. The crock is closed.
A shade is a kind of value. The shades are pale, dusky and deep. A shade can be warm. Dusky is warm.
A container has a list of texts called the labels. The labels of a container are usually {"plain"}.

Table of Menus
dish	needs
"stew"	{the crock, the tin}

To decide which list of numbers is the padded (L - a list of numbers):
	add 0 to L, if absent;
	decide on L.

When play begins:
	let L be {1, 2, 3, 4};
	add {8, 9} at entry 3 in L;
	remove entries 1 to 2 from L;
	remove {9, 7} from L;
	remove 55 from L, if present;
	say "[L] / [the padded L] / [L][line break]";
	repeat with N running through L:
		remove N from L;
	say "[L in brace notation][line break]";
	let the pots be the list of containers;
	sort the pots in reverse carrying capacity order;
	say "[pots with definite articles] / ";
	sort the pots in printed name order;
	say "[pots with indefinite articles] / [list of containers in brace notation][line break]";
	say "[the list of warm shades] / [list of shades] / [list of truth states][line break]";
	let the hours be {6 PM, 11:13 AM, 4:21 PM};
	sort the hours;
	rotate the hours backwards;
	say "[hours][line break]";
	add "cracked" to the labels of the jar;
	say "[labels of the jar] / [labels of the tin][line break]";
	choose row 1 in the Table of Menus;
	add the jar to the needs entry;
	if the needs entry is {the crock, the tin, the jar}, say "[needs entry][line break]";
	let the plans be {taking the jar, waiting};
	add the action of opening the crock to the plans;
	if waiting is listed in the plans, say "[plans][line break]";
	change the hours to have 4 entries;
	say "[entry 4 of the hours] [entry 5 of the hours]."
