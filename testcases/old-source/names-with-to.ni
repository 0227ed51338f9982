[TEST --dialect legacy]

The Road to the Mill is a room. The Mill Yard is a room. The letter to the miller is in the Road to the Mill.
The time to spare is a number that varies. The player-character is a person that varies.
The final toll check is a rulebook.

Final toll check rule: say "Paid."

When play begins:
	change the printed name of the Road to the Mill to "Lane";
	change the letter to the miller to lit;
	change the time to spare to a random number from 3 to 3;
	change the player-character to the player;
	if the letter is lit then say "[time to spare] ", "[player-character].";
	follow the final toll check rules.

Instead of jumping: if the time to spare is 3 then move the player to the Mill Yard, without printing a room description.

Test me with "jump / look".
