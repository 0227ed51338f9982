[TEST --dialect legacy]

Include version 4 of Glulx Text Effects by Emily Short. Include Plurality by Emily Short.

The Gallery is a room. Some prints are in the Gallery.

Table of Common Color Values (continued)
glulx color value	assigned number
g-rust	12010766

Table of User Styles (continued)
style name	justification	obliquity	indentation	first-line indentation	boldness	fixed width	relative size	glulx color
special-style-1	center-justified	italic-obliquity	2	1	bold-weight	proportional-font	0	g-rust
special-style-2	--	no-obliquity	--	--	--	fixed-width-font	--	g-dark-grey

When play begins:
	repeat through the Table of User Styles:
		say "[first custom style][style name entry][roman type]: [color entry], [italic entry], [fixed width entry].";
	change the prior named noun to the prints;
	say "[It-They] [is-are] [assigned number of g-rust]."
