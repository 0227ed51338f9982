"Undo Within a Text"

The Lab is a room.

To decide which number is the outcome of saving: (- VM_Save_Undo() -).
To go back: (- VM_Undo(); -).

To say trial:
	if the outcome of saving is 2, stop;
	say "a trial that was undone";
	go back.

When play begins:
	let the record be the substituted form of "Notes on [trial].";
	say "[record][line break]".
