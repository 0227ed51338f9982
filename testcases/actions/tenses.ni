The Hall is a room. The Yard is north of the Hall. The lamp is a device in the Hall. The coin is in the Hall.
Dialling is an action applying to one number. Understand "dial [number]" as dialling.
Report dialling: say "Dialled."
To say (C - a condition) as flag: (- if ({C}) print "y"; else print "n"; -).
Every turn:
	say "was on [the lamp was switched on as flag], has been [the lamp has been switched on as flag], had been [the lamp had been switched on as flag], ";
	say "was not [the lamp was not switched on as flag], has not been [the lamp has not been switched on as flag], ";
	say "twice [the lamp has been switched on twice as flag], two turns [the lamp has been switched on for two turns as flag], ";
	say "taken [we have taken the coin as flag], untaken [we have not taken the coin as flag], dialled [we have dialled as flag].";
	if waiting for the second time, say "Second wait.";
	if the lamp is switched on for the second time, say "Second lighting.".
Test me with "z / switch on lamp / z / switch off lamp / take coin / switch on lamp / dial 3".
