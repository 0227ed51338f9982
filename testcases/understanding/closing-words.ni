"Closing Words"

[A line that ends in a fixed word is tried only if that is the last word typed.]

The Den is a room. The radio is a device in the Den.

Understand "/ [text]" as a mistake ("Noted.").
Understand "hum" as a mistake.
Understand "hop it" as a mistake ("Go away.") and jumping.

Test me with "turn radio on. wait / wait. turn radio on / stand up now / take inventory. wait / [/] good room / frob / hum / hop it / wait".
