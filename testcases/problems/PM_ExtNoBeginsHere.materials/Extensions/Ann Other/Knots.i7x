A knot is a kind of thing.
