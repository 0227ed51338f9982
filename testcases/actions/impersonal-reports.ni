"Orchard"

The Orchard is a room. Some plums are in the Orchard. The Estate is a region. The Orchard is in the Estate.
The stile is a door. It is north of the Orchard. Through it is the Lane. The Lane is a room.

[A report with no subject of its own leaves nothing for a later verb to agree with.]
Before doing something other than looking: say "[The plums] [are] ripe."
Every turn: say "Then there [are] quiet."

[The item described is the noun, even one that was supplied, and even after a condition.]
The description of the Orchard is "Sweet and damp."
Instead of smelling a room when the turn count > 0: say "[description]".

Instead of thinking: say "Doors: [list of doors in the Estate]."

Test me with "smell / jump / wait / push plums / buy plums / think / open stile / north / think".
