The Study is a room. The motto is a text that varies.

To decide what text is (T - text) twice: decide on "[T][T]".

When play begins:
	let the saying be "Well-met, o'er the moor... twice!";
	repeat with N running from 0 to 10:
		say "[punctuated word number N in the saying]|";
	say "[line break][number of words in the saying] [unpunctuated word number 1 in the saying] [word number 3 in the saying][line break]";
	let the page be "One.[paragraph break]Two.[line break]Three.";
	say "[number of lines in the page] [number of paragraphs in the page] [line number 3 in the page][line break]";
	replace paragraph number 1 in the page with "None.";
	replace line number 3 in the page with "Four.";
	say "[page][line break]";
	let the place be "färjan går. den är SEN";
	say "[place in upper case]/[place in title case]/[place in sentence case][line break]";
	replace punctuated word number 3 in the place with "!";
	replace character number 99 in the place with "?";
	replace the regular expression "\b(\w)(\w*)" in the place with "\u1\l2";
	say "[place][line break]";
	now the motto is "Turn [turn count]";
	if the motto is unsubstituted, say "Live. ";
	now the motto is the substituted form of "[the motto]!";
	increment the turn count;
	if the motto is substituted, say "[motto twice][line break]";
	if "[turn count]" exactly matches the text "2" and "b" is greater than "a", say "Ordered.";
	if "a[bracket]" matches the regular expression "[bracket]a-c[close bracket]\[bracket]", say "Ranged.";
	let the heap be "x";
	repeat with N running from 1 to 9:
		let the heap be "[heap][heap]";
	say "[number of characters in the heap]."
