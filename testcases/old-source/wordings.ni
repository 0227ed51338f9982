[TEST --dialect legacy]

Include version 4 of Plurality by Emily Short.

The Forge is a room. "Hot.[if the tongs are carried] Mind your hands.[end if]"
The Yard is north of the Forge. The tongs are in the Forge. They are plural-named.
The smith is a player-character in the Yard. The apron is initially carried.
A thing has a property called heat. The heat of the tongs is 2.
The tally is a number that varies. The note is an indexed text that varies.
A thing can be hot.

To change gear to (N - a number): say "Gear [N]."

Waggling is an action applying to one thing. Understand "waggle [something held]" as waggling.
Report waggling: if the noun has a heat then say "[The noun] [is/are] at [the heat]; [it-they] rattle[s]."

Instead of jumping:
  change the tally to 1;
  change the note to "tally [tally]";
  while the tally is less than 20 repeatedly increment the tally by 7;
  change gear to the tally;
  change the tongs to hot;
  if the player carries a hot (called the brand), say "[The brand] and [the note].";
  if in the Forge, award 3 points;
  the bell rings in one turn from now.

When the bell rings: say "Ding."

Instead of singing: issue library message taking action number 11.

Rule for printing a parser error when parser error is not a verb I recognise: say "Eh?"

Instead of sleeping: end the game in victory.

When play ends: if the game ended in victory, say "Won."

Test me with "waggle tongs / jump / sing / frob / sleep".
