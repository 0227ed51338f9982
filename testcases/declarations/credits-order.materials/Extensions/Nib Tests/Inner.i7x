Version 2.1 of Inner by Nib Tests begins here.

Inner ends here.
