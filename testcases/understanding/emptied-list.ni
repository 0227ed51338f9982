"Emptied List"

The Orchard is a room. The pear and the plum are in the Orchard.

A multiple action processing rule when taking: alter the multiple object list to {}.

Every turn: say "It is [time of day]."

Test me with "take all / wait".
