Knots by Ann Other begins here.

Knots by Ann Other begins here.

Knots ends here.
