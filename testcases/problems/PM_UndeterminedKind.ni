The Pier is a room.

To decide which K is the head of (L - list of values of kind K): decide on entry 1 of L.

When play begins: showme the head of {}. [ERROR PM_UndeterminedKind]
