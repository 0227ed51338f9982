The Loft is a room. The cot is an enterable supporter in the Loft.

Dialling is an action applying to one number. Understand "dial [number]" as dialling.

Before doing something other than entering to the cot: say "Other than, cot."
Before doing something other than entering to a supporter: say "Other than, supporter."
Before doing something to the cot: say "Anything, cot."
Before doing something other than examining to a room: say "Other than, room."

Test me with "enter cot / exit / listen / dial 3".
