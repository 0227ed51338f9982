"Old Texts"

[TEST --dialect 6M62]

[A text that only earns a warning leaves the rest of its sentence in force.]

The Depot is a room. The tram is in the Depot. The cart is in the Depot.
Understand "car/12/14" or "no. 9" or "" or "trolley" as the tram.

Shunting it to is an action applying to two visible things.
Understand "shunt [any things] to [any things]" as shunting it to.
Report shunting it to: say "[The noun] to [the second noun]."

Test me with "x car / x 14 / x trolley / shunt tram to cart".
