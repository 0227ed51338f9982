The Hall is a room. Below is the Cellar. The Loft is a room. The Hall is below the Loft.
The Yard is a room.
The Pit is south of the Hall. North of the Pit is nowhere.
The Grounds is a region. The map region of the Yard is the Grounds.
A thing can be wet or not wet. A thing can be shiny. A thing can be dull or shiny.
A thing can be rare. A thing is seldom rare.
A handle is a kind of thing. A jug is a kind of container. A handle (called its grip) is part of every jug.
A spout is a kind of thing. A spout is part of every jug.
The ewer is a jug in the Hall. The printed name of the ewer is "pitcher".
Ann is a woman in the Hall. The ring is worn. The key is carried.
A person has a number called age. The verb to be aged means the age property. Ann is aged 30.
There are three spouts in the Loft.
The stone is here. It isn't portable. The stone is shiny. It has the description "Grey.".
The tally is a number that varies. The tally is usually 2. The tally is 5.
The favourite is an object that varies. The favourite is the stone.
The plural of ox is oxen. An ox is a kind of animal. Two oxen are in the Yard.
The verb to smite (he smites, they smite, he smote, it is smitten, he is smiting) means the wearing relation.

Table of Gems
gem	cost	cut
"ruby"	1	true
"ruby"	2	false
"opal"	3	false

Table of Gems (amended)
gem	cost	cut
"ruby"	2	true

Table of Notes
note
"old"

Table of Notes (replaced)
note
"new"
"newer"

When play begins:
	say "Cellar, Loft: [room down from the Hall], [room up from the Hall].";
	say "nothing: [room north from the Pit]; Grounds: [map region of the Yard].";
	say "[list of things which are part of the ewer].";
	say "ring, key: [list of things worn by the player], [list of things carried by the player].";
	say "30: [age of Ann].";
	say "[a list of things in the Loft]; [a list of things in the Yard].";
	say "stone: [list of shiny things]; true: [whether or not the stone is fixed in place]; [description of the stone]";
	say "0 5 stone: [number of rare things] [tally] [favourite].";
	say "true true false: [cut in row 1 of the Table of Gems] [cut in row 2 of the Table of Gems] [cut in row 3 of the Table of Gems].";
	say "2 new: [number of rows in the Table of Notes] [note in row 1 of the Table of Notes].";
	say "ring: [list of things smitten by the player]; [adapt the verb smite in past tense]."
