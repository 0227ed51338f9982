Chapter 5 - Understanding

Section 1 - Asking yes/no questions

To decide whether player consents: (- YesOrNo() -).

Section 2 - The player's command

To decide if (S - a snippet) matches (T - a topic): (- SnippetMatches({S}, {T}) -).
To decide if (S - a snippet) does not match (T - a topic): (- (SnippetMatches({S}, {T}) == false) -).
To decide if (S - a snippet) includes (T - a topic): (- (matched_text = SnippetIncludes({T}, {S})) -).
To decide if (S - a snippet) does not include (T - a topic): (- (SnippetIncludes({T}, {S}) == 0) -).

Section 3 - Changing the player's command

To change the text of the player's command to (T - text): (- SetPlayersCommand({-by-reference:T}); -).
To replace (S - a snippet) with (T - text): (- SpliceSnippet({S}, {-by-reference:T}); -).
To cut (S - a snippet): (- SpliceSnippet({S}, 0); -).
To reject the player's command: (- return RulebookFails(); -) - in to only.

Section 4 - Scope and pronouns

To place (O - an object) in scope, but not its contents: (- PlaceInScope({O}, {phrase options}); -).
To place the/-- contents of (O - an object) in scope: (- ScopeWithin({O}); -).
To set pronouns from (O - an object): (- PronounNotice({O}); -).

Section 5 - The multiple object list

To decide what list of objects is the multiple object list: (- LIST_OF_TY_Mol({-new:list of objects}) -).
To alter the multiple object list to (L - list of objects): (- LIST_OF_TY_Set_Mol({-by-reference:L}); -).

Section SR5/8/1 - Message support - Issuance - Unindexed

To issue score notification message: (- NotifyTheScore(); -).
To say pronoun dictionary word: (- print (address) pronoun_word; -).
To say pronoun i6 dictionary word: (- print (address) pronoun_word; -).
To say recap of command: (- PrintCommand(); -).
To say parser command so far: (- PrintCommand(); -).

The pronoun reference object is an object that varies.
The pronoun reference object variable translates into Inter as "pronoun_obj".
