"Mill"

The Mill is a room. The sack is a container in the Mill. The scoop is in the Mill. The miller is a man in the Mill.
Persuasion: rule succeeds.

[A rule that only names an action's rulebook ranks by its condition, ahead of those about nouns.]
Check rubbing the scoop: say "Scoop."
Check rubbing when the sack is open: say "Open."
Check an actor rubbing when the sack is open: say "Anyone."
Check inserting it into when the noun is the scoop: say "Not the scoop." instead.

[A rule takes on the action of the rulebook that lists it, but keeps its own in a general one.]
Instead of burning the scoop (this is the scorch rule): say "Scorched."
The scorch rule is listed in the the check cutting rules.
Check squeezing the scoop (this is the pinch rule): say "Pinched."
The the pinch rule is listed before the the shove rule in the before rules.

[A substitute must be defined first, and stands in only for the other's action.]
This is the early rule: say "Early."
Before pushing (this is the shove rule): say "Shove."
Before pulling (this is the tug rule): say "Tug."
This is the late rule: say "Late."
The early rule substitutes for the shove rule. The late rule substitutes for the tug rule.

The grinding rules are an object-based rulebook with default failure.
Grinding: say "Ground."
Instead of waiting: follow the grinding rules for the sack; if rule failed, say "Failed."

Some before thinking: say "Well."
The rule for printing the name of the miller: say "dusty miller".

The block thinking rule response (A) is "Hmm." (A).

Test me with "rub scoop / miller, rub scoop / put scoop in sack / cut scoop / squeeze scoop / push scoop / pull scoop / wait / think".
