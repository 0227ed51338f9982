Knots (for Z-machine only) by Ann Other begins here.

Knots ends here.
