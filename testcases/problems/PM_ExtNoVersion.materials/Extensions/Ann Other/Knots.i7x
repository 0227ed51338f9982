Knots by Ann Other begins here.

Knots ends here.
