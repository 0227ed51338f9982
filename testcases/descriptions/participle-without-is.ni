"Participle Without Is"

[With no "trying", these words describe the player. They are not an action that the player is doing.]

The Booth is a room. The player carries a wearable thing called the mask.

Before wearing: say "[if the player wearing the mask]Read as an action[otherwise]Read as a description[end if]."

Test me with "wear mask".
