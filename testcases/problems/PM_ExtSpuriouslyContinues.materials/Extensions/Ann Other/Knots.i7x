Knots by Ann Other begins here.

Knots ends here.

A knot is a kind of thing.
