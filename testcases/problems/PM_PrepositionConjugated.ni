The Pier is a room.

The verb to be abaft (he abafts) means the support relation. [ERROR PM_PrepositionConjugated]
