"Places"

The Adit is a dark room. The Shaft is a dark room. It is below the Adit.

Rule for printing the name of a dark room in the Shaft: say "Deep Gloom".

Test me with "down / up".
