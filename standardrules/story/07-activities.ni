Part Four - Activities

Section 1 - Responses

Issuing the response text of something is an activity on responses.
The issuing the response text activity translates into Inter as "PRINTING_RESPONSE_ACT".
The standard issuing the response text rule translates into Inter as "STANDARD_RESPONSE_ISSUING_R".
The standard issuing the response text rule is listed last in the for issuing the response text rulebook.

Section 2 - Naming and Listing

Before printing the name of a thing (called the item being printed) (this is the make named things mentioned rule):
	unless expanding text for comparison purposes, now the item being printed is mentioned.

Printing a number of something is an activity.
The printing a number activity translates into Inter as "PRINTING_A_NUMBER_OF_ACT".

Rule for printing a number of something (called the item) (this is the standard printing a number of something rule):
	say "[listing group size in words] ";
	carry out the printing the plural name activity with the item.

The standard printing a number of something rule is listed last in the for printing a number rulebook.

Printing room description details of something is an activity.
The printing room description details activity translates into Inter as "PRINTING_ROOM_DESC_DETAILS_ACT".
Printing inventory details of something is an activity.
The printing inventory details activity translates into Inter as "PRINTING_INVENTORY_DETAILS_ACT".
Listing contents of something is an activity.
The listing contents activity translates into Inter as "LISTING_CONTENTS_ACT".
The standard contents listing rule translates into Inter as "STANDARD_CONTENTS_LISTING_R".
The standard contents listing rule is listed last in the for listing contents rulebook.

Grouping together something is an activity.
The grouping together activity translates into Inter as "GROUPING_TOGETHER_ACT".
Writing a paragraph about something is an activity.
The writing a paragraph about activity translates into Inter as "WRITING_A_PARAGRAPH_ABOUT_ACT".
Listing nondescript items of something is an activity.
The listing nondescript items activity translates into Inter as "LISTING_NONDESCRIPT_ITEMS_ACT".
Printing the name of a dark room is an activity.
The printing the name of a dark room activity translates into Inter as "PRINTING_NAME_OF_DARK_ROOM_ACT".
Printing the description of a dark room is an activity.
The printing the description of a dark room activity translates into Inter as "PRINTING_DESC_OF_DARK_ROOM_ACT".
Printing the announcement of darkness is an activity.
The printing the announcement of darkness activity translates into Inter as "PRINTING_NEWS_OF_DARKNESS_ACT".
Printing the announcement of light is an activity.
The printing the announcement of light activity translates into Inter as "PRINTING_NEWS_OF_LIGHT_ACT".
Printing a refusal to act in the dark is an activity.
The printing a refusal to act in the dark activity translates into Inter as "REFUSAL_TO_ACT_IN_DARK_ACT".
Constructing the status line is an activity.
The constructing the status line activity translates into Inter as "CONSTRUCTING_STATUS_LINE_ACT".
Printing the banner text is an activity.
The printing the banner text activity translates into Inter as "PRINTING_BANNER_TEXT_ACT".

This is the look around once light available rule:
	try looking.

The look around once light available rule is listed last in the for printing the announcement of light rulebook.

Section 3 - Command parsing

Reading a command is an activity.
The reading a command activity translates into Inter as "READING_A_COMMAND_ACT".
Deciding the scope of something (future action) is an activity.
The deciding the scope activity translates into Inter as "DECIDING_SCOPE_ACT".
Deciding the concealed possessions of something is an activity.
The deciding the concealed possessions activity translates into Inter as "DECIDING_CONCEALED_POSSESS_ACT".
Deciding whether all includes something (future action) is an activity.
The deciding whether all includes activity translates into Inter as "DECIDING_WHETHER_ALL_INC_ACT".
Clarifying the parser's choice of something (future action) is an activity.
The clarifying the parser's choice activity translates into Inter as "CLARIFYING_PARSERS_CHOICE_ACT".
Asking which do you mean (future action) is an activity.
The asking which do you mean activity translates into Inter as "ASKING_WHICH_DO_YOU_MEAN_ACT".
Printing a parser error is an activity.
The printing a parser error activity translates into Inter as "PRINTING_A_PARSER_ERROR_ACT".
Supplying a missing noun is an activity.
The supplying a missing noun activity translates into Inter as "SUPPLYING_A_MISSING_NOUN_ACT".
Supplying a missing second noun is an activity.
The supplying a missing second noun activity translates into Inter as "SUPPLYING_A_MISSING_SECOND_ACT".
Implicitly taking something is an activity.
The implicitly taking activity translates into Inter as "IMPLICITLY_TAKING_ACT".

The for deciding whether all includes rules have outcomes it does not (failure) and it does (success).

Rule for deciding whether all includes scenery while taking or taking off or removing (this is the exclude scenery from take all rule):
	it does not.

Rule for deciding whether all includes fixed in place things while taking or taking off or removing (this is the exclude fixed in place things from take all rule):
	it does not.

Rule for deciding whether all includes people while taking or taking off or removing (this is the exclude people from take all rule):
	it does not.

Rule for deciding whether all includes things enclosed by the person reaching while taking or taking off (this is the exclude indirect possessions from take all rule):
	it does not.

Rule for deciding whether all includes a person while dropping or throwing or inserting or putting (this is the exclude people from drop all rule):
	it does not.

Rule for supplying a missing noun while an actor smelling (this is the ambient odour rule):
	now the noun is the touchability ceiling of the player.

Rule for supplying a missing noun while an actor listening (this is the ambient sound rule):
	now the noun is the touchability ceiling of the player.

Rule for supplying a missing noun while an actor going (this is the block vaguely going rule):
	say "You'll have to say which compass direction to go in." (A).

The standard implicit taking rule translates into Inter as "STANDARD_IMPLICIT_TAKING_R" with
	"(first taking [the noun])[command clarification break]" (A),
	"([the second noun] first taking [the noun])[command clarification break]" (B).
The standard implicit taking rule is listed last in the for implicitly taking rulebook.
