"Heading per Machine"

Include Ceilings by Nib Tests.

The Loft is a room.

Instead of waiting: say "The ceiling is [ceiling]."

Test me with "z".

Section - Lower (in place of Section - Ceiling in Ceilings by Nib Tests)

The ceiling is always 7.
