Include Outer by Nib Tests.

The Loft is a room. The release number is 70219.

When play begins: say the list of extension credits.
