The Gym is a room.

Include (- #Undef AGAIN2__WD; Constant AGAIN2__WD = 'encore'; -).

Test me with "jump / encore".
