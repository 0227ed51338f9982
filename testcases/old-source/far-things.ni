[TEST --dialect legacy]

Include Plurality by Emily Short.

The Porch is a room. The umbrella is in the Porch. The galoshes are a plural-named thing.

Recalling is an action applying to one visible thing.
Understand "examine [any portable thing]" or "take [any portable thing]" as recalling.

Report recalling:
	say "[Cap that-those noun] [is-are] elsewhere; [that-those umbrella] [is-are] not.";
	say "[Cap possessive of the umbrella] ribs number 8. [8] [numerical is-are] bent, and [1] [numerical has-have] gone. Mind [possessive of the player] eye.";
	have the parser notice the umbrella.
