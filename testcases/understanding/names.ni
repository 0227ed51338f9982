"Names"

The Shop is a room.
Shade is a kind of value. The shades are red, dark red and green. Understand "emerald" as green.
A vase is a kind of thing. A vase has a shade. A vase can be cracked or sound. A vase is usually sound.
Understand the shade property as describing a vase. Understand the cracked property as referring to a vase.
Understand "chipped" as cracked. Understand "pottery" as the plural of vase.
In the Shop are two green vases and a cracked dark red vase.

The jar is an open container in the Shop. Some pickles are in the jar.
Understand "jar of [something related by containment]" as the jar.

The parcel is a privately-named thing in the Shop. Understand "brown box" as the parcel.
Understand "prize" as the parcel when the player carries the parcel.

The cat is an animal in the Shop. The cat has a text called the nickname. The nickname of the cat is "Old Tom".
Understand the nickname property as describing the cat.

Instead of examining a vase: say "It is [shade of the noun]."

Test me with "x dark red / x emerald vase / x chipped / x chipped vase / x jar of pickles / x parcel / x brown / x prize / take brown box / x prize / x old tom / take pottery".
