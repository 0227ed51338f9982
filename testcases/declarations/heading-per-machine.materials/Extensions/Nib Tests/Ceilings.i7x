Ceilings by Nib Tests begins here.

Chapter - Narrow (for Z-machine only)

Section - Ceiling

The ceiling is always 100.

Chapter - Wide (for Glulx only)

Section - Ceiling

The ceiling is always 100000.

Ceilings ends here.
