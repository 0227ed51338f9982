The Shore is a room. The Dune is east of the Shore. The Marsh is east of the Dune.
The mist is a backdrop. The wind is a backdrop. The wind is everywhere. The sky is a backdrop. The sky is everywhere.
Definition: a room is damp if it is the Marsh.

The sack is in the Shore. Understand "[number] pounds" as the sack.

Instead of jumping: move the mist backdrop to all damp rooms; now the wind is everywhere.

Every turn: say "Mist: [location of the mist]. Here: [list of things in the location]."

Test me with "jump / open sack wide / e / e".
