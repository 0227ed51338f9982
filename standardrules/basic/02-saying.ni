Part Three - Phrasebook

Chapter 1 - Saying

Section 1 - Saying Values

To say (val - sayable value of kind K): (- {-say:val:K} -).
To say (something - number) in words: (- SayNumberInWords({something}); -).
To say s: (- SayPluralS(); -).
To showme (val - value): (- {-show-me:val} -).

Section 2 - Saying Names

To say a (something - object): (- IndefArt({something}); -).
To say an (something - object): (- IndefArt({something}); -).
To say A (something - object): (- CIndefArt({something}); -).
To say An (something - object): (- CIndefArt({something}); -).
To say the (something - object): (- DefArt({something}); -).
To say The (something - object): (- CDefArt({something}); -).

Section 3 - Saying Special Characters

To say bracket -- running on: (- print "["; -).
To say close bracket -- running on: (- print "]"; -).
To say apostrophe/' -- running on: (- print "'"; -).
To say quotation mark -- running on: (- print "~"; -).

Section 4 - Saying Line and Paragraph Breaks

To say line break -- running on: (- new_line; -).
To say no line break -- running on: (- ; -).
To say conditional paragraph break -- running on: (- DivideParagraphPoint(); -).
To say paragraph break -- running on: (- ParagraphBreak(); -).
To say run paragraph on -- running on: (- RunParagraphOn(); -).
To decide if a paragraph break is pending: (- (say__p) -).

Section 5 - Saying If and Otherwise

[The compiler arranges the branches of these itself, since "[end if]" may be left out.]

To say if (c - condition): (- {c} -).
To say unless (c - condition): (- (~~{c}) -).
To say otherwise/else if (c - condition): (- {c} -).
To say otherwise/else unless (c - condition): (- (~~{c}) -).
To say otherwise: (- ; -).
To say else: (- ; -).
To say end if: (- ; -).
To say end unless: (- ; -).

Section 6 - Saying one of

To say one of -- beginning say_one_of: (- {-counter-makes-array:say_one_of:2}
	switch (ChooseVariation({-counter-storage:say_one_of}, {-counter:say_one_of}, {-final-segment-marker}, {-segment-count}))
	{-counter-up:say_one_of} {-open-brace} 0: -).
To say or -- continuing say_one_of: (- ; {-segment-count}: -).
To say at random -- ending say_one_of with marker I7_SOO_RAN: (- {-close-brace} -).
To say purely at random -- ending say_one_of with marker I7_SOO_PAR: (- {-close-brace} -).
To say then at random -- ending say_one_of with marker I7_SOO_TRAN: (- {-close-brace} -).
To say then purely at random -- ending say_one_of with marker I7_SOO_TPAR: (- {-close-brace} -).
To say sticky random -- ending say_one_of with marker I7_SOO_STI: (- {-close-brace} -).
To say as decreasingly likely outcomes -- ending say_one_of with marker I7_SOO_TAP: (- {-close-brace} -).
To say in random order -- ending say_one_of with marker I7_SOO_SHU: (- {-close-brace} -).
To say cycling -- ending say_one_of with marker I7_SOO_CYC: (- {-close-brace} -).
To say stopping -- ending say_one_of with marker I7_SOO_STOP: (- {-close-brace} -).

To say first time -- beginning say_first_time: (- {-counter-makes-array:say_first_time}
	if (IsFirstTime({-counter-storage:say_first_time}, {-counter:say_first_time})) {-counter-up:say_first_time} {-open-brace} -).
To say only -- ending say_first_time: (- {-close-brace} -).

Section 7 - Saying Fonts and Visual Effects

To say bold type -- running on: (- style bold; -).
To say italic type -- running on: (- style underline; -).
To say roman type -- running on: (- style roman; -).
To say fixed letter spacing -- running on: (- font off; -).
To say variable letter spacing -- running on: (- font on; -).

Section 8 - Saying Lists of Values

To say (L - a list of values) in brace notation: (- LIST_OF_TY_Say({-by-reference:L}, LIST_IN_BRACES); -).
To say (L - a list of objects) with definite articles: (- LIST_OF_TY_Say({-by-reference:L}, LIST_DEFINITE); -).
To say (L - a list of objects) with indefinite articles: (- LIST_OF_TY_Say({-by-reference:L}, LIST_INDEFINITE); -).
