The Dome is a room.
A planet is a kind of value. The planets are defined by the Table of Planets.

Table of Planets
planet	mass
Mars	6
Venus	48

Definition: a planet is heavy if its mass is 10 or more.

When play begins:
	say "[list of heavy planets]; [heaviest planet]; [if Mars is heavier than Venus]wrong[otherwise]right[end if].".
