Section 7 - Locale descriptions - Unindexed

Table of Locale Priorities
notable-object (an object)	locale description priority (a number)
--	--
with blank rows for each thing.

The locale paragraph count is a number that varies.

Printing the locale description of something is an activity.
The printing the locale description activity translates into Inter as "PRINTING_LOCALE_DESCRIPTION_ACT".
Choosing notable locale objects of something is an activity.
The choosing notable locale objects activity translates into Inter as "CHOOSING_NOTABLE_LOCALE_OBJ_ACT".
Printing a locale paragraph about something is an activity.
The printing a locale paragraph about activity translates into Inter as "PRINTING_LOCALE_PARAGRAPH_ACT".

Definition: a thing is locale-supportable if it is unmentioned and it is described and it is not scenery.

To describe locale for (O - object):
	carry out the printing the locale description activity with O.

To set the/-- locale priority of (O - an object) to (N - a number):
	store-locale-priority N for O in the Table of Locale Priorities.

[The table has a row for every thing, so these phrases visit only the rows in use.]

To store-locale-priority (N - a number) for (O - an object) in (T - a table name): (- SetLocalePriority({T}, {O}, {N}); -).
To clear-locale-priorities in (T - a table name): (- ClearLocalePriorities({T}); -).
To sort-locale-priorities in (T - a table name): (- SortLocalePriorities({T}); -).
To decide which number is the locale-row-count of (T - a table name): (- LocaleRows({T}) -).
To decide which object is the locale-object in row (N - a number) of (T - a table name): (- LocaleObject({T}, {N}) -).
To decide whether marking-nondescript-items in (T - a table name) finds candidates: (- MarkNondescriptItems({T}) -).
To decide whether anything-is-marked-for-listing: (- AnythingMarked() -).
To list-the-nondescript-items: (- ListNondescriptItems(); -).
To mark-unmentioned-contents of (O - an object): (- MarkUnmentionedContents({O}); -).

To list-what-lies-on (O - an object):
	list the contents of O, as a sentence, including contents, giving brief inventory information, tersely, not listing concealed items, prefacing with is/are, listing marked items only;
	say ".[paragraph break]".

Before printing the locale description (this is the initialise locale description rule):
	now the locale paragraph count is 0;
	clear-locale-priorities in the Table of Locale Priorities.

Before printing the locale description (this is the find notable locale objects rule):
	carry out the choosing notable locale objects activity with the parameter-object.

For printing the locale description (this is the interesting locale paragraphs rule):
	sort-locale-priorities in the Table of Locale Priorities;
	repeat with N running from 1 to the locale-row-count of the Table of Locale Priorities:
		let the item be the locale-object in row N of the Table of Locale Priorities;
		if the item is not nothing, carry out the printing a locale paragraph about activity with the item;
	continue the activity.

For printing the locale description (this is the you-can-also-see rule):
	let the domain be the parameter-object;
	unless marking-nondescript-items in the Table of Locale Priorities finds candidates, continue the activity;
	begin the listing nondescript items activity with the domain;
	unless anything-is-marked-for-listing:
		abandon the listing nondescript items activity with the domain;
		continue the activity;
	if handling the listing nondescript items activity with the domain:
		if the domain is the location:
			say "[We] " (A);
		otherwise if the domain is a supporter or the domain is an animal:
			say "On [the domain] [we] " (B);
		otherwise:
			say "In [the domain] [we] " (C);
		if the locale paragraph count is greater than 0, say "[regarding the player][can] also see " (D);
		otherwise say "[regarding the player][can] see " (E);
		list-the-nondescript-items;
		if the domain is the location, say " here" (F);
		say ".[paragraph break]";
	end the listing nondescript items activity with the domain;
	continue the activity.

For choosing notable locale objects (this is the standard notable locale objects rule):
	let the candidate be the first thing held by the parameter-object;
	while the candidate is not nothing:
		set the locale priority of the candidate to 5;
		now the candidate is the next thing held after the candidate;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the don't mention player's supporter in room descriptions rule):
	if the item encloses the player, set the locale priority of the item to 0;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the don't mention scenery in room descriptions rule):
	if the item is scenery, set the locale priority of the item to 0;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the don't mention undescribed items in room descriptions rule):
	if the item is undescribed, set the locale priority of the item to 0;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the set pronouns from items in room descriptions rule):
	if the item is unmentioned, set pronouns from the item;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the offer items to writing a paragraph about rule):
	if the item is unmentioned:
		if a paragraph break is pending, say conditional paragraph break;
		carry out the writing a paragraph about activity with the item;
		if a paragraph break is pending:
			increment the locale paragraph count;
			now the item is mentioned;
			say conditional paragraph break;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the use initial appearance in room descriptions rule):
	if the item is unmentioned and the item is not handled and the initial appearance of the item is not "":
		increment the locale paragraph count;
		say the initial appearance of the item;
		say paragraph break;
		if a locale-supportable thing is on the item:
			mark-unmentioned-contents of the item;
			say "On [the item] " (A);
			list-what-lies-on the item;
		now the item is mentioned;
	continue the activity.

For printing a locale paragraph about a supporter (called the tabletop) (this is the initial appearance on supporters rule):
	repeat with the item running through things on the tabletop:
		if the item is handled or the item is undescribed or the item is a person, next;
		if the initial appearance of the item is not "":
			now the item is mentioned;
			say the initial appearance of the item;
			say paragraph break;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the describe what's on scenery supporters in room descriptions rule):
	if the item is not scenery or the item encloses the player, continue the activity;
	if a locale-supportable thing is on the item:
		set pronouns from the item;
		mark-unmentioned-contents of the item;
		increment the locale paragraph count;
		say "On [the item] " (A);
		list-what-lies-on the item;
	continue the activity.

For printing a locale paragraph about a thing (called the item) (this is the describe what's on mentioned supporters in room descriptions rule):
	if the item is unmentioned or the item is undescribed or the item is scenery or the item encloses the player, continue the activity;
	if a locale-supportable thing is on the item:
		set pronouns from the item;
		mark-unmentioned-contents of the item;
		increment the locale paragraph count;
		say "On [the item] " (A);
		list-what-lies-on the item;
	continue the activity.
