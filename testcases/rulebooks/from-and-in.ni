The Deck is a room. The Hold is below the Deck. The Ship is a region. The Deck is in the Ship.

Before going from the Ship: say "From the ship."
Before going in the Ship: say "In the ship."
Before going in the Deck: say "On the deck."
Before going from the Deck: say "From the deck."

Test me with "d".
