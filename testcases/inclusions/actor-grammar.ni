"The Lift"

The Lobby is a room. The lift is a person in the Lobby. The bell is in the Lobby.
Persuasion: persuasion succeeds.

Include (- with name 'cage' 'car', grammar [;
	if (verb_word == 'hop') { action = ##Jump; noun = nothing; second = nothing; rtrue; }
	if (verb_word == 'bell') return 'lift.fetch';
	if (verb_word == 'ring' or 'wait') return -'lift.fetch';
	rfalse;
], -) when defining the lift.

Include (- with name 'brass', -) when defining a thing.

Include (-
Verb 'lift.fetch' * noun -> Take * 'ring' noun -> Drop;
Verb 'scoop' * multiinside 'outof' noun -> Remove;
-).

The tin is a container in the Lobby. A nail and a screw are in the tin.

Test me with "cage, hop / lift, bell / car, ring bell / lift, wait / lift, x bell / x brass bell / scoop all outof tin".
