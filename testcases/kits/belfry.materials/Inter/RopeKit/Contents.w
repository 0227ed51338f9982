Title: RopeKit
Author: Nib Tests
Purpose: A kit that another kit needs.

Sections
	Ropes
