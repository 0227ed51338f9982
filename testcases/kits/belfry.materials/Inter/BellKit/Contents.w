Title: BellKit
Author: Nib Tests
Purpose: Routines and kinds for the tests of kits.

Sections
	Pitches
	Peals
