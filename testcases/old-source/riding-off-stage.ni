[TEST --dialect legacy]

The Top is a room. The Bottom is a room. The cage is a lit enterable container in the Top.
The winchman is a man in the Top.

A signal is a kind of thing. The locker is a transparent container. The whistle is a signal in the locker.
Sounding it for is an action applying to two visible things. Understand "sound [a signal] for [someone]" as sounding it for.

After deciding the scope of the player while sounding something for: place the locker in scope.

Report sounding it for: say "[The second noun] hears [the noun]."

Instead of telling the winchman about something: try asking the winchman about instead.
Instead of asking the winchman about "rope": say "It will hold."

Pitch is a kind of value. A pitch is low, middling, or shrill.

After entering the cage:
	remove the cage from play;
	say "Down it goes, with a [shrill] noise."

Instead of waiting:
	move the cage to the Bottom;
	try looking.

Test me with "sound whistle for winchman / tell winchman about rope / enter cage / look / z".
