Version 1 of Knots by Ann Other begins here.

Knots ends here.
