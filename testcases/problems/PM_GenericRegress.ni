The Pier is a room.

To wrap (V - value of kind K): let L be a list of K; wrap L. [ERROR PM_GenericRegress]

Every turn: wrap 1.
