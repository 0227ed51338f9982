"Parser Activities"

The Wharf is a room. The Barge is a room. Ines is a woman in the Barge. The creel is an open container in the Barge. The eel is in the creel.
The Bilge is a dark room. It is below the Wharf. The bucket is in the Bilge.
The smuggler is a man in the Wharf. He wears an oilskin. He carries a flask.
The iron anchor and the toy anchor are in the Wharf. The iron anchor is fixed in place.
The locker is a locked lockable closed container in the Wharf. The hook unlocks the locker. The player carries the hook.
The bait is an edible thing in the Wharf.

Rule for deciding the concealed possessions of the smuggler when the particular possession is the flask: yes.
After deciding the scope of the player when the player is in the Wharf: place the creel in scope, but not its contents.
After deciding the scope of the player while examining: place Ines in scope.
After deciding the scope when the player is in the Bilge: place the contents of the Bilge in scope.
Does the player mean taking the toy anchor: it is likely.
Rule for clarifying the parser's choice of the toy anchor while taking: say "(the lighter)[command clarification break]".
Before asking which do you mean: say "Two fit."
Rule for printing the name of the iron anchor while asking which do you mean: say "real anchor".
Understand "jemmy [something]" as unlocking it with.
Rule for supplying a missing second noun while unlocking: now the second noun is the hook.
Rule for implicitly taking the bait: say "It wriggles away." instead.
Rule for deciding whether all includes the bait while taking: it does not.
Rule for printing a parser error:
	say "'[the player's command]' gave the [latest parser error]."

After reading a command:
	if the player's command matches "loot":
		replace the player's command with "get everything";
	if the player's command includes "berth [number]":
		say "Number [the number understood] in '[the matched text]'.";
		reject the player's command;
	let the line be the substituted form of "[player's command]";
	replace the text "?" in the line with "";
	change the text of the player's command to the line.

Test me with "x flask / x oilskin / x creel / x eel / x ines / touch ines / x anchor / iron / take anchor / jemmy locker / eat bait / loot / frob it / go to berth 12 now / x hook? / down / take bucket".
