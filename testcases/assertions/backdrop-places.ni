The Field is a room. The Lane is north of the Field. The Farm is north of the Lane.

[Described as in a room before it is a backdrop, the hedge starts there.]
The hedge is scenery in the Lane. The hedge is a backdrop in the Farm.
The ditch is in the Lane. The ditch is a backdrop.

[The smoke is wherever the brazier is.]
The brazier is in the Farm. The smoke is a backdrop. The smoke is in the brazier.

The Barn is north of the Farm. The smell is a backdrop. The smell is here. The smell is in the Lane.

The brazier can be a ruin, a relic or the pride of the farm. When play begins: say "[brazier condition of the brazier]."

Every turn:
	say "[holder of the hedge], [holder of the ditch], [holder of the smoke], [holder of the smell]."

Test me with "z / n / n / n".
