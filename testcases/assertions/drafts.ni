"Drafts"

The Loft is a room. The shelf is a supporter in the Loft. Nan is a woman in the Loft.

The shelf has a finish. [WARNING PM_KindUsedTooSoon]
A finish is a kind of value. The finishes are matt and gloss.

A thing called crate is a kind of container. Crate is on the shelf.

A job is a kind of value. The jobs are defined by the Table of Jobs.

Table of Jobs
name	finishes
the door job	{ matt, gloss }

Table of Gossip
topic	reply
"moths"	"Everywhere."

Instead of telling Nan about a topic listed in the Table of Gossip: say "[reply entry][line break]".
Instead of asking Nan about a topic listed in the Table of Gossip: try telling Nan about the topic listed in the Table of Gossip.

Instead of waiting: say "[list of things]; [list of containers]; [finishes of the door job]."

Test me with "z / ask Nan about moths".
