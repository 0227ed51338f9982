Knots by Ann Other begins here.

Knots ends here.

Knots by Ann Other begins here.
