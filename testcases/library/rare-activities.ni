"Rare Activities"

The Vault is a room. The Shaft is below the Vault. The Shaft is dark. The chest is an open enterable openable container in the Vault.
A coin is a kind of thing. The player carries three coins and a lamp. The lamp is lit. The plinth is a supporter in the Vault. The bust is on the plinth.
The red key and the blue key are in the Vault. The mole is an animal in the Vault. The mole carries a worm. Persuasion: rule succeeds.
The Figure of Map is the file "map.png". The Sound of Drip is the file "drip.ogg".

Rule for printing a number of coins: say "a few coins".
Rule for printing the plural name of a coin: say "pieces".
Rule for printing room description details of the chest: say " (gaping)".
Rule for printing inventory details of the lamp: say " (warm)".
Rule for printing a refusal to act in the dark: say "Too dim."
Rule for printing the announcement of darkness: say "Night falls."
Rule for printing the announcement of light: say "Day breaks."
Rule for printing the name of a dark room: say "Gloom".
Rule for printing the description of a dark room: say "Dripping."
Rule for deciding the concealed possessions of the mole: yes.
Rule for deciding whether all includes the bust: it does not.
Before asking which do you mean: say "Hm."
Rule for clarifying the parser's choice of the lamp: say "(that old lamp)[command clarification break]".
Rule for supplying a missing second noun while unlocking: now the second noun is the red key.
Understand "force [something]" as unlocking it with.
After implicitly taking something (called the prize): say "Got [the prize]."
Rule for printing a locale paragraph about the plinth: say "A plinth looms."; set the locale priority of the plinth to 0.
Rule for listing nondescript items of the Vault: say "Clutter: [a list of marked for listing things]."
Before issuing the response text of the standard report waiting rule response (A): say "Well. ".
Rule for constructing the status line: do nothing.
Rule for printing the player's obituary: say "Farewell."

Instead of thinking:
	say "[Figure of Map]; [Sound of Drip]; [Glulx resource ID of the Figure of Map]; [Glulx resource ID of the Sound of Drip].";
	display the Figure of Map, one time only;
	play the Sound of Drip;
	say "[recap of command] / [parser command so far]."
Instead of jumping: end the story.

Test me with "i / take key / red / take worm / force chest / drop lamp / enter chest / close chest / x chest / open chest / out / d / u / take all / z / think / jump".
