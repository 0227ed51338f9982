"Signal Box"

[TEST --dialect legacy]

The Signal Box is a room. The dial is in the Signal Box. The porter is a man in the Signal Box.

Hailing is an action out of world applying to nothing.
Hailing is an action applying to one thing.
Rule for supplying a missing noun while hailing: now the noun is the porter.
Report hailing: say "You hail [the noun]."
Instead of waving hands: try hailing.

Instead of setting the dial to some text: say "Set to [the topic understood]."
Instead of hailing the porter about "tea" or asking the porter about "tea" when the turn count > 2: say "Later."

[A substitute could be defined after the rule that it stands in for.]
This is the yawn rule: say "Yawn."
The yawn rule substitutes for the standard report waiting rule.

Test me with "wave / set dial to clear / ask porter about tea / wait".
