The Shed is a room. Tint is a kind of value. The tints are ochre and teal.
The tint of the trowel is teal. A thing has a tint.
A charm is a kind of thing. The charm rules are a rulebook.
A person has a number called charms.
Stance is a kind of value. The stances are crouching and upright. Crouching is an action applying to nothing.

When play begins: say "[tint of the trowel], [charms of the player]."
