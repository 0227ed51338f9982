"Any Former Self"

The Cellar is a room. Nell is a woman in the Cellar. The player is Nell.

Recalling is an action applying to one visible thing. Understand "recall [any thing]" as recalling.
Report recalling: say "You recall [printed name of the noun]."

Test me with "recall former self / recall me".
