Knots by Ann Other begins here.
