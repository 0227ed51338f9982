"Rules That Stand Alone"

The Forge is a room. Wayland is a man in the Forge. The tongs and the nail are in the Forge.
Persuasion: persuasion succeeds.

[It has no default outcome, so the action goes on.]
This is the sparks rule: if jumping, say "Sparks fly."
The sparks rule is listed in the instead rules.

[In one action's rulebook it is only about the player.]
This is the hot iron rule: say "Careful, it is hot."
The hot iron rule is listed first in the check taking rules.

[These take over rules that were about everyone.]
This is the clatter rule: say "[The actor] [let] go of [the noun]."
The clatter rule is listed instead of the standard report dropping rule in the report dropping rules.
Report waiting (this is the idle rule): say "[The actor] [stand] idle."
The idle rule is listed instead of the standard report waiting rule in the report waiting rules.
To let is a verb. To stand is a verb.

Test me with "jump / take nail / wayland, take tongs / wayland, drop tongs / wayland, wait".
