Text Variations by Jon Ingold begins here.

"Its substitutions for varying a text became part of the library, so nib's stand-in has nothing to add."

Use authorial modesty.

Text Variations ends here.
