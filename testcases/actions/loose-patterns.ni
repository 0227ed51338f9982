"Bakery"

The Bakery is a room. The Yard is north of the Bakery. The tin is a container in the Bakery. The bun is in the tin.
The stool is an enterable supporter in the Bakery. A hen is a kind of animal.

Glazing it with is an action applying to two things. Glazing it on is an action applying to two things.
Understand "glaze [something] with [something]" as glazing it with. Understand "glaze [something] on [something]" as glazing it on.

["In" after an action is about the actor's room.]
Before touching something in the tin, say "Never."
Before touching something which is in the tin, say "Tinned."
Before touching something not in the tin, say "Loose."

[The whole of what follows "other than" is excepted.]
Before doing something other than jumping in the Yard when the turn count > 8, say "Not a yard jump."

[Of two actions that fit equally, the later is meant.]
Before glazing, say "Glazing: [the action name part of the current action]."

[What a conversion or a missing noun brings in was not typed.]
Before doing something to the stool, say "Stool."
Before doing something to the Bakery, say "Never."

The slow waltz is an action applying to nothing. Understand "waltz" as the slow waltz.
Before the slow waltz, say "One, two, three."

Before going to a hen, say "Never."
Before going the Yard, say "Never."
Report jumping or waiting: say "Hop."

Test me with "touch bun / touch tin / glaze bun with tin / glaze bun on tin / enter stool / exit / listen / wait / jump / north / jump / waltz".
