"Certain Actions"

The Porch is a room.

Humming is usually an action applying to nothing. Understand "hum" as humming. Report humming: say "Mmm."
Tallying is always an action out of world. Understand "tally" as tallying. Report tallying: say "Turn [turn count]."

Test me with "hum / tally / tally".
