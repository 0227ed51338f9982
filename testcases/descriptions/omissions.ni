The Shed is a room. Tom is a man in the Shed. A thing has a number called worth. The count is a number that varies.

When play begins:
	if there is not a man in the Shed, say "The 'not' is passed over."; [WARNING PM_ThereIsNot]
	if the count greater than 3, say "A comparison with no verb holds."; [WARNING PM_VerblessCondition]
	unless the worth is 0, say "A property with no owner equals nothing." [WARNING PM_OwnerlessProperty]
