"Quarry"

The Quarry is a room. A stone is a kind of thing.
The boulder is a scenery stone in the Quarry. The pick is in the Quarry. The flint is a stone in the Quarry.
The barrow is an open container in the Quarry.
The grit is a scenery stone in the barrow. The glove is in the barrow. The slate is a stone in the barrow. The flask is in the barrow.

[An unlisted stone draws the others to the end of the barrow's contents, but not of the room's.]
Before listing contents: group stones together.

Test me with "look".
