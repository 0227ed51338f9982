Part Four - Adjectival Definitions

Section 1 - Miscellaneous Useful Adjectives

Definition: a number is even rather than odd if I6 condition "((*1) & 1) == 0" says so (two divides it).
Definition: a number is positive if I6 condition "(*1) > 0" says so (it is above zero).
Definition: a number is negative if I6 condition "(*1) < 0" says so (it is below zero).

Definition: a text is empty rather than non-empty if I6 routine "TEXT_TY_Empty" says so (it has no characters).
Definition: a text is substituted rather than unsubstituted if I6 routine "TEXT_TY_IsSubstituted" says so (it has no substitutions left to make).

Definition: a table name is empty rather than non-empty if I6 condition "TableFilledRowAfter(*1, 0, 1) == 0" says so (every row is blank).
Definition: a table name is full rather than non-full if I6 condition "CountBlankRows(*1) == 0" says so (no row is blank).

Definition: a rulebook is empty rather than non-empty if I6 routine "RulebookEmpty" says so (it has no rules).
Definition: an activity is empty rather than non-empty if I6 routine "ActivityEmpty" says so (its three rulebooks have no rules).
Definition: an activity is going on if I6 routine "TestActivity" says so (it has begun and not yet finished).

Definition: a list of values is empty rather than non-empty if I6 condition "LIST_OF_TY_GetLength(*1) == 0" says so (it has no entries).
Definition: a use option is active rather than inactive if I6 routine "TestUseOption" says so (a Use sentence asks for it).

Definition: a verb is modal rather than non-modal if I6 condition "(*1)(CV_MODAL)" says so (it is an auxiliary to other verbs).
Definition: a verb is meaningful rather than meaningless if I6 condition "(*1)(CV_MEANING) ~= MEANINGLESS_RR" says so (it expresses a relation).

Section 2 - Adjectives for Relations

Definition: a relation is equivalence if I6 routine "RELATION_TY_EquivalenceAdjective" makes it so (it relates values in groups).
Definition: a relation is symmetric if I6 routine "RELATION_TY_SymmetricAdjective" makes it so (it always holds both ways).
Definition: a relation is one-to-one if I6 routine "RELATION_TY_OToOAdjective" makes it so (no value has two partners).
Definition: a relation is one-to-various if I6 routine "RELATION_TY_OToVAdjective" makes it so (only values on the left can have several partners).
Definition: a relation is various-to-one if I6 routine "RELATION_TY_VToOAdjective" makes it so (only values on the right can have several partners).
Definition: a relation is various-to-various if I6 routine "RELATION_TY_VToVAdjective" makes it so (any value can have several partners).
Definition: a relation is empty rather than non-empty if I6 routine "RELATION_TY_Empty" makes it so (it holds for no pair).

Section 3 - Adjectives for Real Numbers (not for Z-machine)

Definition: a real number is positive if I6 routine "REAL_NUMBER_TY_Positive" says so (it is above zero).
Definition: a real number is negative if I6 routine "REAL_NUMBER_TY_Negative" says so (it is below zero).
Definition: a real number is infinite rather than finite if I6 routine "REAL_NUMBER_TY_Inf" says so (it is plus or minus infinity).
Definition: a real number is nonexistent rather than existent if I6 routine "REAL_NUMBER_TY_Nan" says so (it is the result of impossible arithmetic).
