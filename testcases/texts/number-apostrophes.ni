The Loft is a room. "A trunk from the 1950's." [WARNING PM_NumberApostrophe]

When play begins: say "The 1960[']s, and a ladder of 5'10. It's Nan's."
