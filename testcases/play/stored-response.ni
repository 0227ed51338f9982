"Stored Response"

The Loft is a room. The slate is in the Loft. The slate has a text called the writing.

Instead of touching the slate (this is the chalking rule): now the writing of the slate is "Hello" (A).
Instead of rubbing the slate: now the chalking rule response (A) is "Goodbye".
Instead of examining the slate: say "It says:[command clarification break][writing of the slate][paragraph break]That is all."

Before issuing the response text of the chalking rule response (A): say "(in chalk) ".

Test me with "touch slate / x slate / rub slate / x slate".
