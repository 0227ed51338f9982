[TEST --basic]

A port is a kind of object. Ayr, Bude, Cork, Deal and Eday are ports.

Sailing relates various ports to various ports. The verb to serve means the sailing relation.
Ayr serves Bude. Ayr serves Cork. Bude serves Deal. Cork serves Deal. Deal serves Eday.

Twinning relates one port to another. The verb to twin means the twinning relation.
Leaguing relates ports to each other in groups. The verb to back means the leaguing relation.
Coding relates one text to one number. The verb to encode means the coding relation.

To begin:
	say "[number of steps via the sailing relation from Ayr to Eday] by [next step via the sailing relation from Ayr to Eday][line break]";
	say "[number of steps via the sailing relation from Eday to Ayr][line break]";
	now Ayr twins Bude;
	now Cork twins Bude;
	say "[list of ports that the twinning relation relates][line break]";
	now Ayr backs Bude;
	now Cork backs Bude;
	now Bude does not back Ayr;
	say "[list of ports that Ayr relates to by the leaguing relation][line break]";
	now "one" encodes 1;
	now "un" encodes 1;
	say "[list of texts that the coding relation relates][line break]";
	let R be a various-to-various relation of numbers to texts;
	now R relates 1 to "a";
	let S be R;
	now S relates 1 to "b";
	say "[number of entries in the list of texts that 1 relates to by R] [number of entries in the list of texts that 1 relates to by S][line break]".
