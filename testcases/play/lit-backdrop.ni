The Grotto is a dark room. The Pool is a dark room below the Grotto.
The shimmer is a lit backdrop. It is everywhere.

When play begins: say "The shimmer is in [the holder of the shimmer]."

Test me with "wait / down".
