[Inform reads each of these in a way that its author did not mean, and so does nib, with a warning.]
The Bank is a room. A thing can be safe. The wall safe is in the Bank. The cash box is a safe thing in the Bank.
The safe is lit. [WARNING PM_StrayName]

The notes are in the Bank. A note is a kind of thing. The fiver is a note.
The notes are edible. [WARNING PM_StrayName]

The Street is north of the Bank. The Alley is east.
It is a room. [WARNING PM_StrayName]

The ledger is a thing.
The description of it is "Red." [WARNING PM_StrayName]

There is a sack containing a bar. There is a clerk who carries a pen. There is a red carrying case in the Bank.

When play begins:
	say "[list of lit things]; [list of edible things]; [room east from the Alley]; [description of the ledger].";
	say "[holder of the bar], [holder of the pen], [holder of the case]."
