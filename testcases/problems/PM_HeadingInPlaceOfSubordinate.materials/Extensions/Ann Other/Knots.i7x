Knots by Ann Other begins here.

Part 1

Chapter 1 (in place of Chapter 1 in Knots by Ann Other)

Knots ends here.
