"Answers"

[After an answer, the rules for reading a command see the old words. Which nouns are put to the
"does the player mean" rules depends on what has been typed after them.]

The Pantry is a room. The red tin and the blue tin are containers in the Pantry. The spoon is in the Pantry.
The red book and the blue book are in the Pantry.

After reading a command when the player's command includes "drop": say "([the player's command])[line break]".

Does the player mean unlocking the red tin with something: it is very likely.
Does the player mean consulting the red book about something: it is very likely.

Test me with "take spoon and red book / drop / spoon / unlock tin with spoon / unlock tin with fork / blue /
look up jam in book / blue / consult book about jam / x fork / oops spoon".
