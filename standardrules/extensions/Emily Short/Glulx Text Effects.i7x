Version 6 of Glulx Text Effects (for Glulx only) by Emily Short begins here.

"Sets the colours, sizes and other features of Glulx's text styles."

[This is nib's stand-in for the extension of the same name by Emily Short. It offers the same names, and an installed copy of the original is used in preference to it.]

Use authorial modesty.

Chapter - Specifying styles

A glulx text style is a kind of value.
The glulx text styles are all-styles, normal-style, italic-style, fixed-letter-spacing-style, header-style, bold-style, alert-style, note-style, blockquote-style, input-style, special-style-1 and special-style-2.

A text justification is a kind of value.
The text justifications are left-justified, left-right-justified, center-justified and right-justified.

A font weight is a kind of value.
The font weights are light-weight, regular-weight and bold-weight.

Section - The Table of User Styles definition

Table of User Styles
style name (a glulx text style)	background color (a text)	color (a text)	first line indentation (a number)	fixed width (a truth state)	font weight (a font weight)	indentation (a number)	italic (a truth state)	justification (a text justification)	relative size (a number)	reversed (a truth state)
with 1 blank row

Chapter - Sorting the Table of User Styles

Before starting the virtual machine (this is the sort the Table of User Styles rule):
	repeat through the Table of User Styles:
		if there is no style name entry, now the style name entry is all-styles;
	sort the Table of User Styles in style name order;
	merge the rows of the Table of User Styles that name one style.

To merge the rows of (T - a table name) that name one style: (- MergeStyleRows({T}); -).

Include (-
! The rows are in order of their first column. Each is folded into the first of its style, overriding it.
[ MergeStyleRows styles  kept row position column;
	for (row = 1: row <= TableRows(styles) && TableRowIsBlank(styles, row) == false: row++) {
		if (kept == 0 || TableLookUpEntry(styles, 1, row) ~= TableLookUpEntry(styles, 1, kept)) {
			kept = row;
			continue;
		}
		for (position = 2: position <= styles-->0: position++) {
			column = styles-->position;
			if (column-->(row + COL_HSIZE) ~= TABLE_NOVALUE)
				TableLookUpEntry(styles, position, kept, CELL_ASSIGN, column-->(row + COL_HSIZE));
		}
		TableBlankOutRow(styles, row);
	}
];
-).

Chapter - Setting the styles - unindexed

Last before starting the virtual machine (this is the set text styles rule):
	repeat through the Table of User Styles:
		if there is a background color entry, set the background color for the style name entry to the background color entry;
		if there is a color entry, set the color for the style name entry to the color entry;
		if there is a first line indentation entry, set the first line indentation for the style name entry to the first line indentation entry;
		if there is a fixed width entry, set fixed width for the style name entry to the fixed width entry;
		if there is a font weight entry, set the font weight for the style name entry to the font weight entry;
		if there is an indentation entry, set the indentation for the style name entry to the indentation entry;
		if there is an italic entry, set italic for the style name entry to the italic entry;
		if there is a justification entry, set the justification for the style name entry to the justification entry;
		if there is a relative size entry, set the relative size for the style name entry to the relative size entry;
		if there is a reversed entry, set reversed for the style name entry to the reversed entry.

To set the background color for (style - a glulx text style) to (N - a text):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_BackColor, GTE_ConvertColour({-by-reference:N})); -).
To set the color for (style - a glulx text style) to (N - a text):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_TextColor, GTE_ConvertColour({-by-reference:N})); -).
To set the first line indentation for (style - a glulx text style) to (N - a number):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_ParaIndentation, {N}); -).
To set fixed width for (style - a glulx text style) to (N - truth state):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Proportional, {N} == false); -).
To set the font weight for (style - a glulx text style) to (N - a font weight):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Weight, {N} - 2); -).
To set the indentation for (style - a glulx text style) to (N - a number):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Indentation, {N}); -).
To set italic for (style - a glulx text style) to (N - a truth state):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Oblique, {N}); -).
To set the justification for (style - a glulx text style) to (N - a text justification):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Justification, {N} - 1); -).
To set the relative size for (style - a glulx text style) to (N - a number):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_Size, {N}); -).
To set reversed for (style - a glulx text style) to (N - a truth state):
	(- GTE_SetStylehint(wintype_TextBuffer, {style}, stylehint_ReverseColor, {N}); -).

Include (-
! Other extensions call these two routines by name.
! The first glulx text style stands for all of them; the rest are in Glk's order.
[ GTE_SetStylehint window_type chosen hint value  each;
	for (each = 0: each < style_NUMSTYLES: each++)
		if (chosen == 1 or each + 2) glk_stylehint_set(window_type, each, hint, value);
];

! The value of the hexadecimal digits in a text.
[ GTE_ConvertColour text  block index digit colour;
	block = TextOpen(text);
	for (index = 0: index < block-->BLOCK_LENGTH: index++) {
		digit = CharacterToLower(block-->(BLOCK_DATA + index));
		if (CharacterIsDigit(digit)) colour = 16*colour + digit - '0';
		else if (digit >= 'a' && digit <= 'f') colour = 16*colour + digit - 'a' + 10;
	}
	TextClose(block);
	return colour;
];
-).

Chapter - Additional style phrases

To say alert style: (- glk_set_style(style_Alert); -).
To say blockquote style: (- glk_set_style(style_BlockQuote); -).
To say header style: (- glk_set_style(style_Header); -).
To say input style: (- glk_set_style(style_Input); -).
To say note style: (- glk_set_style(style_Note); -).
To say special-style-1: (- glk_set_style(style_User1); -).
To say special style 1: (- glk_set_style(style_User1); -).
To say first special/custom style: (- glk_set_style(style_User1); -).
To say special-style-2: (- glk_set_style(style_User2); -).
To say special style 2: (- glk_set_style(style_User2); -).
To say second special/custom style: (- glk_set_style(style_User2); -).

Glulx Text Effects ends here.

---- DOCUMENTATION ----

Continue the Table of User Styles with a row for each style to be changed, giving only the columns that matter. A colour is six hexadecimal digits. The style "all-styles" changes every style at once, and an interpreter is free to ignore any of it.

	Table of User Styles (continued)
	style name	color	italic
	special-style-1	"#2060A0"	true

	When play begins: say "[special-style-1]A cold morning.[roman type]".
