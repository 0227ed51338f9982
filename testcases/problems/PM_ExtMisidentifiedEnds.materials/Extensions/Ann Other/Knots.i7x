Knots by Ann Other begins here.

Ropes ends here.
