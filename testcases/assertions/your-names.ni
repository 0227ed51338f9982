Your Attic is a room. Your hat is here.
