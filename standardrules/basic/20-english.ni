Section 1 - Modal verbs and contractions

To be able to is a verb.
To would is a verb.
To might is a verb.
To could is a verb.
To may is a verb.
To must is a verb.
To should is a verb.

To 're is a verb.
To 've is a verb.
To aren't is a verb.
To can't is a verb.
To don't is a verb.
To haven't is a verb.
To mustn't is a verb.
To mightn't is a verb.
To mayn't is a verb.
To wouldn't is a verb.
To couldn't is a verb.
To shouldn't is a verb.
To won't is a verb.

Section 2 - Fallback definitions (not for interactive fiction language element)

Section 1 - Grammatical definitions

A grammatical tense is a kind of value.
The grammatical tenses are present tense, past tense, perfect tense, past perfect tense and future tense.
A narrative viewpoint is a kind of value.
The narrative viewpoints are first person singular, second person singular, third person singular, first person plural, second person plural and third person plural.
A grammatical case is a kind of value.
The grammatical cases are nominative and accusative.
A grammatical gender is a kind of value.
The grammatical genders are neuter gender, masculine gender and feminine gender.

A natural language has a narrative viewpoint called the adaptive text viewpoint.
The adaptive text viewpoint of the English language is first person plural.

The story tense is a grammatical tense that varies.
The story tense variable translates into Inter as "story_tense".
The story viewpoint is a narrative viewpoint that varies.
The story viewpoint variable translates into Inter as "story_viewpoint".
The story viewpoint is usually second person singular.

To say regarding (item - an object): (- RegardingSingleObject({item}); -).
To say regarding (N - a number): (- RegardingNumber({N}); -).
To say regarding list writer internals: (- RegardingLWI(); -).
To say regarding (D - a description of objects): (-
	objectloop ({-my:1} ofclass Object) {
		if ({-matches-description:1:D}) give {-my:1} workflag2;
		else give {-my:1} ~workflag2;
	}
	RegardingMarkedObjects(); -).
To decide if the prior naming context is plural: (- PriorNamingIsPlural() -).

Section 2 - Saying pronouns (for interactive fiction language element only)

To say we: (- SayPlayerPronoun(SUBJECT_PRONOUN); -).
To say us: (- SayPlayerPronoun(OBJECT_PRONOUN); -).
To say ours: (- SayPlayerPronoun(POSSESSIVE_PRONOUN); -).
To say ourselves: (- SayPlayerPronoun(REFLEXIVE_PRONOUN); -).
To say our: (- SayPlayerPronoun(POSSESSIVE_ADJECTIVE); -).
To say We: (- SayPlayerPronoun(SUBJECT_PRONOUN, true); -).
To say Us: (- SayPlayerPronoun(OBJECT_PRONOUN, true); -).
To say Ours: (- SayPlayerPronoun(POSSESSIVE_PRONOUN, true); -).
To say Ourselves: (- SayPlayerPronoun(REFLEXIVE_PRONOUN, true); -).
To say Our: (- SayPlayerPronoun(POSSESSIVE_ADJECTIVE, true); -).

Section 3 - Further pronouns (for interactive fiction language element only)

To say those: (- SayDemonstrative(OBJECT_PRONOUN); -).
To say Those: (- SayDemonstrative(SUBJECT_PRONOUN, true); -).
To say those in (case - grammatical case): (- SayDemonstrative({case} - 1); -).
To say Those in (case - grammatical case): (- SayDemonstrative({case} - 1, true); -).

To say they: (- SayPronoun(SUBJECT_PRONOUN); -).
To say They: (- SayPronoun(SUBJECT_PRONOUN, true); -).
To say them: (- SayPronoun(OBJECT_PRONOUN); -).
To say Them: (- SayPronoun(OBJECT_PRONOUN, true); -).
To say theirs: (- SayPronoun(POSSESSIVE_PRONOUN); -).
To say Theirs: (- SayPronoun(POSSESSIVE_PRONOUN, true); -).
To say themselves: (- SayPronoun(REFLEXIVE_PRONOUN); -).
To say Themselves: (- SayPronoun(REFLEXIVE_PRONOUN, true); -).
To say their: (- SayPronoun(POSSESSIVE_ADJECTIVE); -).
To say Their: (- SayPronoun(POSSESSIVE_ADJECTIVE, true); -).

To say they're: (- SayDemonstrative(SUBJECT_PRONOUN, false, true); SayVerb((+ verb 're +)); -).
To say They're: (- SayDemonstrative(SUBJECT_PRONOUN, true, true); SayVerb((+ verb 're +)); -).

To say It: (- SayImpersonal("It"); -).
To say There: (- SayImpersonal("There"); -).
To say it: (- SayImpersonal("it"); -).
To say there: (- SayImpersonal("there"); -).
To say It's: (- SayImpersonal("It"); SayVerb((+ verb 're +)); -).
To say There's: (- SayImpersonal("There"); SayVerb((+ verb 're +)); -).
To say it's: (- SayImpersonal("it"); SayVerb((+ verb 're +)); -).
To say there's: (- SayImpersonal("there"); SayVerb((+ verb 're +)); -).

To say possessive: (- SayPossessive(); -).
To say Possessive: (- SayPossessive(true); -).
