"Ending Normally"

The Stage is a room. The Recital is a scene. The Recital begins when play begins.
The Recital ends normally when the turn count is 2.

When the Recital ends normally: say "Applause."

Test me with "z / z".
