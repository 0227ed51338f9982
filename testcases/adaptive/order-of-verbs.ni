The Shed is a room.
Suiting relates various verbs to various rooms. The verb to suit means the suiting relation.
To potter about is a verb. To look busy is a verb. To whittle is a verb. To potter on is a verb.
The verb whittle suits the Shed. The verb potter on suits the Shed. The verb potter about suits the Shed. The verb look busy suits the Shed.

When play begins:
	repeat with deed running through verbs that suit the Shed:
		say "[present participle of the deed]."
