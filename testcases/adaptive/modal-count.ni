The Study is a room.

When play begins:
	say "[number of modal verbs] modals.";
	if the verb might is modal and the verb contain is non-modal, say "Might is one."
