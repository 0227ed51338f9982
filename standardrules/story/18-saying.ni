Part Seven - Phrasebook

Chapter 1 - Saying

Section 1 - Time Values

To say (something - time) in words: (- PrintTimeOfDayEnglish({something}); -).

To say here:
	say "[if story tense is present tense]here[otherwise]there[end if]".

To say now:
	say "[if story tense is present tense]now[otherwise]then[end if]".

Section 2 - Boxed quotations

To display the boxed quotation (Q - text): (- DisplayBoxedQuotation({-box-quotation-text:Q}); -).

Section 3 - Some built-in texts

To say the/-- banner text: (- Banner(); -).
To say the/-- list of extension credits: (- ShowExtensionVersions(); -).
To say the/-- complete list of extension credits: (- ShowFullExtensionVersions(); -).
To say the/-- player's surroundings: (- SL_Location(true); -).
To say run paragraph on with special look spacing -- running on: (- SpecialLookSpacingBreak(); -).
To say command clarification break -- running on: (- CommandClarificationBreak(); -).

Section 4 - Responses

To say the/-- text of (R - response):
	carry out the issuing the response text activity with R.

Section 5 - Saying lists of things

To list the contents of (O - an object), with newlines, indented, giving inventory information, as a sentence, including contents, including all contents, tersely, giving brief inventory information, using the definite article, listing marked items only, prefacing with is/are, not listing concealed items, suppressing all articles, with extra indentation, and/or capitalized:
	(- WriteListFrom(child({O}), {phrase options}); -).

To say a list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT); -).
To say A list of (OS - description of objects): (- WriteCapitalisedObjects({-new-list-of:list of objects}, ENGLISH_BIT); -).
To say list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT + NOARTICLE_BIT); -).
To say the list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT + DEFART_BIT); -).
To say The list of (OS - description of objects): (- WriteCapitalisedObjects({-new-list-of:list of objects}, ENGLISH_BIT + DEFART_BIT + CFIRSTART_BIT); -).
To say is-are a list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT + ISARE_BIT); -).
To say is-are list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT + ISARE_BIT + NOARTICLE_BIT); -).
To say is-are the list of (OS - description of objects): (- WriteObjects({-new-list-of:list of objects}, ENGLISH_BIT + ISARE_BIT + DEFART_BIT); -).
To say a list of (OS - description of objects) including contents: (- WriteObjects({-new-list-of:list of objects}, NONDESCRIPT_STYLE); -).

Section 6 - Group in and omit from lists

To group (OS - description of objects) together: (- GroupTogether({-new-list-of:list of objects}, {-list-together:unarticled}); -).
To group (OS - description of objects) together giving articles: (- GroupTogether({-new-list-of:list of objects}, {-list-together:articled}); -).
To group (OS - description of objects) together as (T - text): (- GroupTogether({-new-list-of:list of objects}, TEXT_TY_SubstitutedForm({-new:text}, {-by-reference:T})); -).
To omit contents in listing: (- OmitContentsInListing(); -).

Section 7 - Filtering contents of lists - Unindexed

To filter list recursion to (D - description of objects): (- list_filter_routine = {D}; -).
To unfilter list recursion: (- list_filter_routine = 0; -).

Chapter 2 - Multimedia

Section 1 - Figures (for figures language element only)

To display (F - figure name), one time only: (- DisplayFigure(ResourceIDsOfFigures-->{F}, {phrase options}); -).
To decide which number is the Glulx resource ID of (F - figure name): (- (ResourceIDsOfFigures-->{F}) -).

Section 2 - Sound effects (for sounds language element only)

To play (SFX - sound name), one time only: (- PlaySound(ResourceIDsOfSounds-->{SFX}, {phrase options}); -).
To decide which number is the Glulx resource ID of (SFX - sound name): (- (ResourceIDsOfSounds-->{SFX}) -).
