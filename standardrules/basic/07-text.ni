Chapter 5 - Text

Section 1 - Breaking down text

To decide what number is the number of characters in (T - text):
	(- CountUnits({-by-reference:T}, CHR_BLOB) -).
To decide what number is the number of words in (T - text):
	(- CountUnits({-by-reference:T}, WORD_BLOB) -).
To decide what number is the number of punctuated words in (T - text):
	(- CountUnits({-by-reference:T}, PWORD_BLOB) -).
To decide what number is the number of unpunctuated words in (T - text):
	(- CountUnits({-by-reference:T}, UWORD_BLOB) -).
To decide what number is the number of lines in (T - text):
	(- CountUnits({-by-reference:T}, LINE_BLOB) -).
To decide what number is the number of paragraphs in (T - text):
	(- CountUnits({-by-reference:T}, PARA_BLOB) -).

To decide what text is character number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, CHR_BLOB) -).
To decide what text is word number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, WORD_BLOB) -).
To decide what text is punctuated word number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, PWORD_BLOB) -).
To decide what text is unpunctuated word number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, UWORD_BLOB) -).
To decide what text is line number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, LINE_BLOB) -).
To decide what text is paragraph number (N - a number) in (T - text):
	(- CopyUnit({-new:text}, {-by-reference:T}, {N}, PARA_BLOB) -).

To decide what text is the substituted form of (T - text):
	(- TEXT_TY_SubstitutedForm({-new:text}, {-by-reference:T}) -).

Section 2 - Matching and Replacing

To decide if (T - text) exactly matches the text (find - text), case insensitively:
	(- TextSearch(FindText, {-by-reference:T}, {-by-reference:find}, SEARCH_TEST, {phrase options}, true) -).
To decide if (T - text) matches the text (find - text), case insensitively:
	(- TextSearch(FindText, {-by-reference:T}, {-by-reference:find}, SEARCH_TEST, {phrase options}) -).
To decide what number is number of times (T - text) matches the text (find - text), case insensitively:
	(- TextSearch(FindText, {-by-reference:T}, {-by-reference:find}, SEARCH_COUNT, {phrase options}) -).
To replace the text (find - text) in (T - text) with (replace - text), case insensitively:
	(- TextSearch(FindText, {-lvalue-by-reference:T}, {-by-reference:find}, {-by-reference:replace}, {phrase options}); -).
To replace the word (find - text) in (T - text) with (replace - text):
	(- TextSearch(FindWholeWord, {-lvalue-by-reference:T}, {-by-reference:find}, {-by-reference:replace}); -).
To replace the punctuated word (find - text) in (T - text) with (replace - text):
	(- TextSearch(FindPunctuatedWord, {-lvalue-by-reference:T}, {-by-reference:find}, {-by-reference:replace}); -).

To replace character number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, CHR_BLOB, {N}, {-by-reference:replace}); -).
To replace word number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, WORD_BLOB, {N}, {-by-reference:replace}); -).
To replace punctuated word number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, PWORD_BLOB, {N}, {-by-reference:replace}); -).
To replace unpunctuated word number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, UWORD_BLOB, {N}, {-by-reference:replace}); -).
To replace line number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, LINE_BLOB, {N}, {-by-reference:replace}); -).
To replace paragraph number (N - a number) in (T - text) with (replace - text):
	(- ReplaceUnit({-lvalue-by-reference:T}, PARA_BLOB, {N}, {-by-reference:replace}); -).

Section 3 - Regular Expressions

To decide if (T - text) exactly matches the regular expression (find - text), case insensitively:
	(- TextSearch(FindExpression, {-by-reference:T}, {-by-reference:find}, SEARCH_TEST, {phrase options}, true) -).
To decide if (T - text) matches the regular expression (find - text), case insensitively:
	(- TextSearch(FindExpression, {-by-reference:T}, {-by-reference:find}, SEARCH_TEST, {phrase options}) -).
To decide what text is text matching regular expression:
	(- TEXT_TY_RE_GetMatchVar(0) -).
To decide what text is text matching subexpression (N - a number):
	(- TEXT_TY_RE_GetMatchVar({N}) -).
To decide what number is number of times (T - text) matches the regular expression (find - text), case insensitively:
	(- TextSearch(FindExpression, {-by-reference:T}, {-by-reference:find}, SEARCH_COUNT, {phrase options}) -).
To replace the regular expression (find - text) in (T - text) with (replace - text), case insensitively:
	(- TextSearch(FindExpression, {-lvalue-by-reference:T}, {-by-reference:find}, {-by-reference:replace}, {phrase options}); -).

Section 4 - Casing of Text

To decide what text is (T - text) in lower case:
	(- CopyInCase({-new:text}, {-by-reference:T}, LOWER_CASE) -).
To decide what text is (T - text) in upper case:
	(- CopyInCase({-new:text}, {-by-reference:T}, UPPER_CASE) -).
To decide what text is (T - text) in title case:
	(- CopyInCase({-new:text}, {-by-reference:T}, TITLE_CASE) -).
To decide what text is (T - text) in sentence case:
	(- CopyInCase({-new:text}, {-by-reference:T}, SENTENCE_CASE) -).
To decide if (T - text) is in lower case:
	(- TextIsInCase({-by-reference:T}, LOWER_CASE) -).
To decide if (T - text) is in upper case:
	(- TextIsInCase({-by-reference:T}, UPPER_CASE) -).

Section 5 - Adaptive Text

To say infinitive of (V - a verb): (- {V}(1); -).
To say past participle of (V - a verb): (- {V}(2); -).
To say present participle of (V - a verb): (- {V}(3); -).
To say adapt (V - verb): (- {V}(CV_POS, PNToVP(), story_tense); -).
To say adapt (V - verb) in (T - grammatical tense): (- {V}(CV_POS, PNToVP(), {T}); -).
To say adapt (V - verb) from (P - narrative viewpoint): (- {V}(CV_POS, {P}, story_tense); -).
To say adapt (V - verb) in (T - grammatical tense) from (P - narrative viewpoint): (- {V}(CV_POS, {P}, {T}); -).
To say negate (V - verb): (- {V}(CV_NEG, PNToVP(), story_tense); -).
To say negate (V - verb) in (T - grammatical tense): (- {V}(CV_NEG, PNToVP(), {T}); -).
To say negate (V - verb) from (P - narrative viewpoint): (- {V}(CV_NEG, {P}, story_tense); -).
To say negate (V - verb) in (T - grammatical tense) from (P - narrative viewpoint): (- {V}(CV_NEG, {P}, {T}); -).
To decide which relation of objects is meaning of (V - a verb): (- {V}(CV_MEANING) -).
