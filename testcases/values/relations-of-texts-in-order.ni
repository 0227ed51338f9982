"Glossary"

The Study is a room.

Glossing relates various texts to various texts. The verb to gloss means the glossing relation.
Rhyming relates texts to each other. The verb to echo means the rhyming relation.

The headword is always "bank".

When play begins:
	now "bank" glosses "shore";
	now "bat" glosses "club";
	now "bank" glosses "vault";
	now "bank" glosses "tilt";
	now "bat" glosses "flier";
	show relation the glossing relation;
	now "bank" does not gloss "shore";
	now "bank" glosses "shore";
	now "bat" does not gloss "club";
	now "bat" does not gloss "flier";
	say "[list of texts to which the headword relates by the glossing relation]; [list of texts which the glossing relation relates].";
	now "bank" echoes "tank";
	now "rank" echoes "bank";
	show relation the rhyming relation;
	if "tank" echoes "bank", say "Both ways.";
	let the draft be a various-to-various relation of texts to numbers;
	now the draft relates "a" to 1;
	let the copy be the draft;
	now the copy relates "a" to 2;
	unless the draft relates "a" to 2, say "The copy is apart."
