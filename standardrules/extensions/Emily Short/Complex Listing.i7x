Version 9 of Complex Listing by Emily Short begins here.

"Lists in an order of the author's choosing, with delimiters other than commas."

[This is nib's stand-in for the extension of the same name by Emily Short. It offers the same names, and an installed copy of the original is used in preference to it.]

Use authorial modesty.

Section 1 - Preparing a list

Table of Scored Listing
output	assigned score
an object	a number
with 30 blank rows.

To empty out (selected table - a table-name):
	blank out the whole of the selected table.

An object can be marked for special listing or unmarked for special listing. An object is usually unmarked for special listing.

To prepare a/the/-- list of (selection - description of objects):
	repeat with candidate running through objects:
		if the candidate matches the selection:
			now the candidate is marked for special listing;
		otherwise:
			now the candidate is unmarked for special listing;
	register the things marked for listing.

To register the/-- things marked for listing:
	empty out the Table of Scored Listing;
	repeat with candidate running through directions which are marked for special listing:
		enter the candidate for scored listing;
	repeat with candidate running through rooms which are marked for special listing:
		enter the candidate for scored listing;
	repeat with candidate running through things which are marked for special listing:
		enter the candidate for scored listing.

To enter (candidate - an object) for scored listing:
	choose a blank row in the Table of Scored Listing;
	now the output entry is the candidate;
	now the candidate is unmarked for special listing.

Section 2 - Arranging it

List arranging is an activity.

Rule for list arranging:
	sort the Table of Scored Listing in assigned score order.

To invert scored list:
	sort the Table of Scored Listing in reverse assigned score order.

To order list by length:
	repeat through the Table of Scored Listing:
		now the assigned score entry is the number of characters in the printed name of the output entry.

Section 3 - Styles

An articulation style is a kind of value. The articulation styles are bare, definite and indefinite.
The current articulation style is an articulation style that varies.

The first delimiter is a text that varies. The first delimiter is ", ".
The second delimiter is a text that varies. The second delimiter is ", and ".
The alternate second delimiter is a text that varies. The alternate second delimiter is " and ".

A list style is a kind of value. The list styles are defined by the Table of List Style Assignments.
The current list style is a list style that varies.

Table of List Style Assignments
list style	first delimiter	second delimiter	alternate second delimiter	indefinite name phrase	definite name phrase
sequential	", "	"[if the serial comma option is active],[end if] and "	" and "	"[a current listed object]"	"[the current listed object]"
disjunctive	", "	"[if the serial comma option is active],[end if] or "	" or "	"[a current listed object]"	"[the current listed object]"
semi-colon	"; "	"; "	" and "	"[a current listed object]"	"[the current listed object]"
comma	", "	", "	" and "	"[a current listed object]"	"[the current listed object]"
null	" "	" "	" and "	"[current listed object]"	"[current listed object]"
hyperconnective	" and "	" and "	" and "	"[a current listed object]"	"[the current listed object]"
fragmentary	". "	". "	". "	"[A current listed object]"	"[The current listed object]"
enumerated	"; "	"; "	"; "	"([current enumeration]) [a current listed object]"	"([current enumeration]) [the current listed object]"

The current listing total is a number that varies.
The current listing index is a number that varies.
The current listed object is an object that varies.

To decide what number is the current enumeration:
	decide on (the current listing total + 1) - the current listing index.

Section 4 - Saying it

To say tabled verb:
	if the number of filled rows in the Table of Scored Listing is greater than 1:
		say "are ";
	otherwise:
		say "is ".

To say prepared list:
	if the Table of Scored Listing is empty:
		say "nothing";
	otherwise:
		dump list;
		now the current articulation style is bare.

To say the prepared list:
	now the current articulation style is definite;
	say prepared list.

To say a prepared list:
	now the current articulation style is indefinite;
	say prepared list.

To say is-are the prepared list:
	say "[tabled verb][the prepared list]".

To say is-are a prepared list:
	say "[tabled verb][a prepared list]".

To say is-are prepared list:
	say "[tabled verb][prepared list]".

To say the prepared list delimited in (chosen style - a list style) style:
	now the current list style is the chosen style;
	say "[the prepared list]".

To say a prepared list delimited in (chosen style - a list style) style:
	now the current list style is the chosen style;
	say "[a prepared list]".

To say prepared list delimited in (chosen style - a list style) style:
	now the current list style is the chosen style;
	say "[a prepared list]".

To say is-are the prepared list delimited in (chosen style - a list style) style:
	say "[tabled verb][the prepared list delimited in chosen style style]".

To say is-are a prepared list delimited in (chosen style - a list style) style:
	say "[tabled verb][a prepared list delimited in chosen style style]".

To say is-are prepared list delimited in (chosen style - a list style) style:
	say "[tabled verb][prepared list delimited in chosen style style]".

To dump list:
	carry out the list arranging activity;
	say "[list of the Table of Scored Listing]";
	now the current list style is sequential;
	empty out the Table of Scored Listing.

To say a/the/-- list of (selected table - a table-name):
	now the current listing total is the number of filled rows in the selected table;
	now the current listing index is the current listing total;
	repeat through the selected table:
		now the current listed object is the output entry;
		if the current listed object is a direction or the current articulation style is bare:
			say "[current listed object]";
		otherwise if the current articulation style is definite:
			say the definite name phrase of the current list style;
		otherwise:
			say the indefinite name phrase of the current list style;
		decrement the current listing index;
		carry out the delimiting a list activity.

Delimiting a list is an activity.

Rule for delimiting a list (this is the standard delimiting rule):
	unless the current list style is a list style listed in the Table of List Style Assignments, make no decision;
	if the current listing index is 1 and the current listing total is greater than 2:
		say "[second delimiter entry]" (A);
	otherwise if the current listing index is 1:
		say "[alternate second delimiter entry]" (B);
	otherwise if the current listing index is greater than 1:
		say "[first delimiter entry]" (C).

Complex Listing ends here.

---- DOCUMENTATION ----

First "prepare a list of" some description, which fills the Table of Scored Listing. Then, if the order matters, set each assigned score entry (or "order list by length"). Last, say "[prepared list]", "[a prepared list]" or "[the prepared list]", which empties the table again. Each of these can begin with "is-are", and end by naming a list style:

	prepare a list of visible doors;
	say "Will you try [the prepared list delimited in disjunctive style]?";

Continue the Table of List Style Assignments to add a style, or write rules for the list arranging and delimiting a list activities.
