Version 3/090101 of Outer by Nib Tests begins here.

Include Inner by Nib Tests.

Outer ends here.
