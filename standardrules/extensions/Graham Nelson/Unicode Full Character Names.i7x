Version 1 of Unicode Full Character Names by Graham Nelson begins here.

"Lets Unicode characters be written by name."

[This is nib's stand-in for the extension of the same name by Graham Nelson. It offers the same names, and an installed copy of the original is used in preference to it.]

Use authorial modesty.

Use built-in Unicode names translates as (- -).
Use built-in Unicode names.

Unicode Full Character Names ends here.

---- DOCUMENTATION ----

With this included, any character of Unicode's first 65,536 can be given by its official name:

	say "[unicode Greek small letter omega]";

nib knows the names itself, so the two lists of names cost the same and cover the same characters.
