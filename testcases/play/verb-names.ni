"Burns' Lock"

[Objects named like the library's verbs and local variables must not capture them.]
The Towpath is a room. The lock is a lockable openable closed container in the Towpath. The windlass unlocks the lock. The player carries the windlass.
The switch is a device in the Towpath. The item is in the Towpath. The owner is a man in the Towpath. The target is part of the switch.
The whole is carried by the owner.
The sky is a backdrop in the Towpath. The dome is a closed transparent container. It is part of the sky. The ledge is a supporter in the dome. The nut is on the ledge.
There is a thing called the boat on the bank.
Persuasion rule: persuasion succeeds.
Instead of thinking: say "[The boat] is [if the boat is off-stage]off-stage[end if]."
Every turn when we have examined the item for two turns, say "That was a turn ago."

Test me with "owner, open lock / close lock / lock lock with windlass / switch on switch / take target / take whole / take nut / think / x item / z / z".
