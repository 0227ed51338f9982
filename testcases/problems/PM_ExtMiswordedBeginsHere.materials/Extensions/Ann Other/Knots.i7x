Knots begins here.

Knots ends here.
