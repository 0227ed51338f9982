"Vague Then Asked"

The Shed is a room. The bench and the stool are in the Shed. The player carries a mallet and an awl.
Does the player mean throwing the awl at: it is likely.
Understand "fling [something preferably held] at [something]" as throwing it at.

Test me with "fling a / stool / fling my / bench".
