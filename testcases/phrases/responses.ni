The Porch is a room. The player carries a bell.
Adorning relates one person to various things. The verb to adorn oneself with means the adorning relation.
Kay is a woman in the Porch. Kay is adorning herself with the bell.

This is the greeting rule:
	let the guest be Kay;
	let the count be 2;
	say "Hello, [guest]." (A).

When play begins:
	follow the greeting rule;
	now the greeting rule response (A) is "[count] cheers for [guest].";
	follow the greeting rule;
	if Kay adorns herself with the bell, say "Kay jingles.".

Before printing the name of the bell while not dropping or examining: say "brass ".
Instead of examining the bell, say "It is [a bell].".

Test me with "i / x bell".
