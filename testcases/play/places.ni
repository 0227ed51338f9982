"Cloister"

The Porch is a room. The Nave is north of the Porch. The Aisle is east of the Porch. The Chancel is north of the Aisle and east of the Nave.
The Crypt is a dark room. The grille is a locked door. It is below the Chancel and above the Crypt.
The Upper Church is a region. The Nave and the Chancel are in the Upper Church.
The music is a backdrop. The music is in the Upper Church.
The coffer is a closed openable container in the Porch. The taper is a lit thing in the coffer.
The verger is a man in the Nave.
The shelf is a scenery supporter in the Porch. The hymnal is on the shelf.
A candle is a kind of thing. The player carries three candles.
A relic is a kind of thing. The tooth and the bone are relics. The player carries the tooth, a bell and the bone.
Before listing contents while taking inventory: group relics together as "relics".

Instead of thinking:
	say "[best route from the Porch to the Chancel], [number of moves from the Porch to the Chancel].";
	say "[number of moves from the Porch to the Crypt], [number of moves from the Porch to the Crypt, using even locked doors].";
	say "[best route from the Porch to the Chancel through rooms which are not the Nave].";
	say "[A list of things in the coffer] and [the list of rooms regionally in the Upper Church]; [is-are a list of people in the Crypt].";
	say "[front side of the grille], [direction of the grille from the Crypt], [other side of the grille from the Crypt]."
Instead of jumping:
	now the music is everywhere;
	now the grille is unlocked;
	change the west exit of the Porch to the Chancel.
Instead of sleeping: now the player is the verger.

Test me with "think / i / x music / jump / x music / open coffer / take taper / w / d / drop taper / u / purloin coffer / d / put taper in coffer / close coffer / x coffer / open coffer / sleep / look / gonear coffer / brief / u".
