[A replacement in the player's command changes only a copy of it.]

The Yard is a room.

After reading a command: replace the regular expression "^z" in the player's command with "jump".

Test me with "z".
