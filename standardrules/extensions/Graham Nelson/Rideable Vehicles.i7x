Version 3 of Rideable Vehicles by Graham Nelson begins here.

"Animals and vehicles that are ridden on rather than in. This is nib's stand-in for the extension of this name by Graham Nelson."

To mount is a verb. To dismount is a verb.

A rideable animal is a kind of animal. A rideable animal is usually not portable.
Include (- has enterable supporter, -) when defining a rideable animal.

A rideable vehicle is a kind of supporter. A rideable vehicle is always enterable. A rideable vehicle is usually not portable.

The stand up before going rule is not listed in any rulebook.

Definition: a thing is vehicular if it is a vehicle or it is a rideable animal or it is a rideable vehicle.

Rule for setting action variables for going (this is the allow rideables to be going vehicles rule):
	let the seat be the holder of the actor;
	if the seat is a rideable animal or the seat is a rideable vehicle, now the vehicle gone by is the seat.

Mounting is an action applying to one thing.
Understand "ride [something]" or "mount [something]" as mounting.

Before an actor entering a rideable animal (called the steed):
	try the actor mounting the steed instead.

Before an actor entering a rideable vehicle (called the conveyance):
	try the actor mounting the conveyance instead.

Before an actor getting off a rideable animal (called the steed):
	try the actor dismounting instead.

Before an actor getting off a rideable vehicle (called the conveyance):
	try the actor dismounting instead.

Before an actor exiting:
	if the actor is carried by a rideable animal, try the actor dismounting instead.

Check an actor mounting (this is the can't mount when mounted on an animal rule):
	if the actor is carried by a rideable animal (called the steed):
		if the actor is the player, say "[We] [are] already riding [the steed]." (A);
		stop the action.

Check an actor mounting (this is the can't mount when mounted on a vehicle rule):
	if the actor is on a rideable vehicle (called the conveyance):
		if the actor is the player, say "[We] [are] already riding [the conveyance]." (A);
		stop the action.

Check an actor mounting (this is the can't mount something unrideable rule):
	if the noun is not a rideable animal and the noun is not a rideable vehicle:
		if the actor is the player, say "[The noun] [cannot] be ridden." (A);
		stop the action.

Check an actor mounting (this is the can't mount something carried rule):
	abide by the can't enter something carried rule.

Check an actor mounting (this is the can't mount something unreachable rule):
	abide by the implicitly pass through other barriers rule.

Carry out an actor mounting (this is the standard mounting rule):
	surreptitiously move the actor to the noun.

Report an actor mounting (this is the standard report mounting rule):
	if the actor is the player:
		say "[We] [mount] [the noun]." (A);
		describe locale for the noun;
	otherwise:
		say "[The actor] [mount] [the noun]." (B);
		stop the action.

Unsuccessful attempt by someone trying mounting (this is the mounting excuses rule):
	if the person asked is carried by a rideable animal (called the steed):
		say "[The person asked] [are] already riding [the steed]." (A);
	otherwise if the person asked is on a rideable vehicle (called the conveyance):
		say "[The person asked] [are] already riding [the conveyance]." (B);
	otherwise if the reason the action failed is the can't mount something unrideable rule:
		say "[The noun] [cannot] be ridden." (C);
	otherwise:
		make no decision.

Dismounting is an action applying to nothing.
Understand "dismount" as dismounting.

Check an actor dismounting (this is the can't dismount when not mounted rule):
	let the seat be the holder of the actor;
	if the seat is not a rideable animal and the seat is not a rideable vehicle:
		if the actor is the player, say "[We] [are] not riding anything." (A);
		stop the action.

Carry out an actor dismounting (this is the standard dismounting rule):
	now the noun is the holder of the actor;
	surreptitiously move the actor to the holder of the noun.

Report an actor dismounting (this is the standard report dismounting rule):
	if the actor is the player:
		say "[We] [dismount] [the noun].[line break][run paragraph on]" (A);
		produce a room description with going spacing conventions;
	otherwise:
		say "[The actor] [dismount] [the noun]." (B).

Unsuccessful attempt by someone trying dismounting (this is the dismounting excuses rule):
	if the reason the action failed is the can't dismount when not mounted rule, say "[The person asked] [are] not riding anything." (A);
	otherwise make no decision.

Before asking a rideable animal (called the mount) to try going a direction (called the way):
	if the player is carried by the mount, try going the way instead.

Rideable Vehicles ends here.

---- DOCUMENTATION ----

This is nib's own version of Rideable Vehicles, with the same names and wordings as the extension by Graham Nelson. If that is installed, it is used instead.

A rideable animal or a rideable vehicle can be mounted (RIDE, MOUNT, or any way of entering it) and dismounted. Whoever is on one takes it along when going, so that rules about "going by" it apply. A thing is "vehicular" if it is of either kind or is an ordinary vehicle.

Example: * Towpath - A pony and a bicycle.

	*: "Towpath"

	Include Rideable Vehicles by Graham Nelson.

	The Lock is west of the Wharf. The pony is a rideable animal in the Lock. The bicycle is a rideable vehicle in the Wharf.

	Test me with "ride pony / east / ride bicycle / dismount / ride bicycle / west".
