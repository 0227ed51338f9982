The Study is a room.

To swap (pattern - text) in (subject - text):
	replace the regular expression pattern in subject with "+";
	say "[subject] ([text matching regular expression])[line break]".

When play begins:
	swap "z*" in "ox";
	swap "o?" in "oo";
	swap "\b" in " ox cart ";
	swap "" in "ox";
	let the herd be "";
	repeat with head running from 1 to 120:
		now the herd is "[herd]ox ";
	if the herd exactly matches the regular expression "((o|x)+? )*", say "Last: '[text matching subexpression 1]'.";
	unless "yak" matches the regular expression "(o)", say "Forgotten: '[text matching subexpression 1]'.";
	let the note be "ox-cart, ox. 'the end.' so";
	replace the word "ox-cart" in the note with "wagon";
	replace the punctuated word "." in the note with "!";
	say "[note in sentence case][line break]";
	let the verse be " one [line break] two[line break] [line break]three ";
	say "[number of lines in verse] lines, <[line number 1 in verse]>; [number of paragraphs in verse] paragraphs, <[paragraph number 2 in verse]>."
