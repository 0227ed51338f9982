Version 4 of Glulx Image Centering (for Glulx only) by Emily Short begins here.

"Shows a figure in the middle of a line, or among the words."

[This is nib's stand-in for the extension of the same name by Emily Short. It offers the same names, and an installed copy of the original is used in preference to it.]

Use authorial modesty.

Include Glulx Text Effects by Emily Short.

Table of User Styles (continued)
style name	justification
special-style-1	center-justified

To display (chosen figure - a figure-name) centered:
	say "[first custom style] ";
	display the chosen figure inline;
	say " [line break][roman type]".

To display (chosen figure - a figure-name) inline:
	(- if (glk_gestalt(gestalt_Graphics, 0)) glk_image_draw(gg_mainwin, ResourceIDsOfFigures-->{chosen figure}, imagealign_InlineCenter, 0); -).

Glulx Image Centering ends here.

---- DOCUMENTATION ----

"Display the Figure of Dawn centered" puts a figure in the middle of a line of its own, using the first custom style. "Display the Figure of Dawn inline" puts it among the words.
