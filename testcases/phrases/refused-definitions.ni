The Shed is a room.

To decide which number is the worth of (T - a thing): decide on 1.
To decide which text is the worth of (T - a container): decide on "much". [ERROR PM_ConflictedReturnKinds]

Definition: a room is snug (rather than draughty) if it is the Shed. [ERROR PM_BracketedAdjective]
