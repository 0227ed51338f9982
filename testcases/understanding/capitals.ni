"Capitals"

A room called On Deck is north of the Galley.

Every turn when the location is On Deck: say "Spray."

Test me with "z / s".
