"Parser Activities"

The Shrine is a room. The Beyond is a room. Johnny is a man in the Beyond. The casket is an open container in the Beyond. The gem is in the casket.
The Crypt is a dark room. It is below the Shrine. The skull is in the Crypt.
The villain is a man in the Shrine. He wears a cloak. He carries a dagger.
The great tower and the model tower are in the Shrine. The great tower is fixed in place. The roof is scenery in the Shrine.
The chest is a locked lockable closed container in the Shrine. The key unlocks the chest. The player carries the key.
The curare is an edible thing in the Shrine.

Rule for deciding the concealed possessions of the villain: if the particular possession is the cloak, no; otherwise yes.
After deciding the scope of the player while the location is the Shrine: place the casket in scope, but not its contents.
After deciding the scope of the player while examining: place Johnny in scope.
After deciding the scope of the player while in darkness: place the location in scope.
Does the player mean taking the model tower: it is likely.
Rule for clarifying the parser's choice of the model tower while taking: say "(the little one)[command clarification break]".
Before asking which do you mean: say "Two fit."
Rule for printing the name of the great tower while asking which do you mean: say "actual tower".
Understand "unlock [something]" as unlocking it with.
Rule for supplying a missing second noun while unlocking: now the second noun is the key.
Rule for implicitly taking the curare: say "Better not." instead.
Rule for deciding whether all includes the roof: it does.
Rule for deciding whether all includes the curare while taking: it does not.
Rule for printing a parser error when the latest parser error is the not a verb I recognise error:
	say "The [latest parser error] happened with '[the player's command]'."

After reading a command:
	if the player's command matches "grab", replace the player's command with "take all";
	if the player's command includes "room [number]":
		say "Number [the number understood] in '[the matched text]'.";
		reject the player's command;
	let T be "[the player's command]";
	replace the text "?" in T with "";
	change the text of the player's command to T.

Test me with "x dagger / x cloak / x casket / x gem / x johnny / touch johnny / x tower / great / take tower / unlock chest / eat curare / grab / frob it / go to room 101 now / x key? / down / take skull".
