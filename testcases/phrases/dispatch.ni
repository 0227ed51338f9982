The Study is a room. A chest is an open container in the Study. A tin is a closed container in the Study.
Ann is a woman in the Study. A person has a number called wit.

To shut (box - an open container): say "[The box] shuts.".
To shut (box - a container): say "[The box] was shut already.".
To shut (item - an object): say "No lid on [the item].".
To grant (N - a number) point/points/--: say "[N] granted.".
To grant (N - 7) point/points/--: say "Lucky seven.".
To walk, uphill or downhill:
	if uphill, say "Up.";
	if not downhill, say "Not down.".
To say mark (V - sayable value): say "<[V]>".
To say mark (V - sayable value that provides the property wit): say "<witty [V]>".
To decide which K is triple (V - arithmetic value of kind K): decide on 3 times V.
To decide which number is double (N - a number) (this is doubling): decide on N plus N.
To decide which K is the larger of (A - arithmetic value of kind K) and (B - K) (this is maximising):
	if A > B, decide on A;
	decide on B.
To recite (name of kind of value K):
	repeat with item running through Ks:
		say "[item] ";
	say "(usually [default value of K]).".
To decide if the hour is late: decide on whether or not the time of day is after 10 PM.
Colour is a kind of value. The colours are red and blue.

When play begins:
	repeat with item running through things in the Study:
		shut item;
	let N be 7;
	grant N points;
	grant six;
	walk, uphill;
	say "[mark 3] [mark Ann] [mark chest] [mark red].";
	say "[triple 4], [triple 2.5], [triple 10 minutes].";
	say "[doubling applied to {1, 2, 3}]; [maximising reduction of {3, 9, 4}]; [filter to even numbers of {1, 2, 4}].";
	recite colours;
	say "[2 + 3 * 4], [2 plus 3 times 4], [10 - 3 - 2], [10 minus 3 plus 2].";
	unless the hour is late, say "It is early.";
	let the nicknames be a various-to-one relation of texts;
	now the nicknames relates "Ann" to "Nan";
	if the nicknames relates "Ann" to "Nan", say "Ann is [text to which the printed name of Ann relates by the nicknames].";
	let L be a list of things;
	let M be the list of containers;
	say "[number of entries in L] and [number of entries in M].".
