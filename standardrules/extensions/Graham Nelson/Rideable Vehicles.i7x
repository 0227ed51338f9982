Version 3 of Rideable Vehicles by Graham Nelson begins here.

"Animals and vehicles that are ridden on rather than in. This is nib's stand-in for the extension of this name by Graham Nelson."

To mount is a verb. To dismount is a verb.

A rideable animal is a kind of animal. A rideable animal is usually not portable.
Include (- has enterable supporter, -) when defining a rideable animal.

A rideable vehicle is a kind of supporter. A rideable vehicle is always enterable. A rideable vehicle is usually not portable.

The stand up before going rule is not listed in any rulebook.

Definition: a thing is vehicular if it is a vehicle or it takes riders.

Section 1 - Seats

To decide whether (item - an object) takes riders:
	if the item is a rideable animal or the item is a rideable vehicle, yes;
	no.

To decide which object is the seat beneath (rider - a thing):
	if the holder of the rider takes riders, decide on the holder of the rider;
	decide on nothing.

Rule for setting action variables for going (this is the allow rideables to be going vehicles rule):
	unless the seat beneath the actor is nothing, now the vehicle gone by is the seat beneath the actor.

Section 2 - Getting on

Mounting is an action applying to one thing.
Understand "ride [something]" or "mount [something]" as mounting.

[The responses speak of "the steed" and "the conveyance", so the rules that have them use those names.]

Check an actor mounting (this is the can't mount when mounted on an animal rule):
	let the steed be the seat beneath the actor;
	unless the steed is a rideable animal, make no decision;
	if the actor is the player, say "[We] [are] already riding [the steed]." (A);
	rule fails.

Check an actor mounting (this is the can't mount when mounted on a vehicle rule):
	let the conveyance be the seat beneath the actor;
	unless the conveyance is a rideable vehicle, make no decision;
	if the actor is the player, say "[We] [are] already riding [the conveyance]." (A);
	rule fails.

Check an actor mounting (this is the can't mount something unrideable rule):
	if the noun takes riders, make no decision;
	if the actor is the player, say "[The noun] [cannot] be ridden." (A);
	rule fails.

Check an actor mounting (this is the can't mount something carried rule):
	abide by the can't enter something carried rule.

Check an actor mounting (this is the can't mount something unreachable rule):
	abide by the implicitly pass through other barriers rule.

Carry out an actor mounting (this is the standard mounting rule):
	surreptitiously move the actor to the noun.

Report an actor mounting (this is the standard report mounting rule):
	unless the actor is the player, say "[The actor] [mount] [the noun]." (B) instead;
	say "[We] [mount] [the noun]." (A);
	describe locale for the noun.

Unsuccessful attempt by someone trying mounting (this is the mounting excuses rule):
	let the steed be the seat beneath the person asked;
	let the conveyance be the steed;
	if the reason the action failed is:
		-- the can't mount when mounted on an animal rule: say "[The person asked] [are] already riding [the steed]." (A);
		-- the can't mount when mounted on a vehicle rule: say "[The person asked] [are] already riding [the conveyance]." (B);
		-- the can't mount something unrideable rule: say "[The noun] [cannot] be ridden." (C);

Section 3 - Getting off

Dismounting is an action applying to nothing.
Understand "dismount" as dismounting.

Check an actor dismounting (this is the can't dismount when not mounted rule):
	unless the seat beneath the actor is nothing, make no decision;
	if the actor is the player, say "[We] [are] not riding anything." (A);
	rule fails.

Carry out an actor dismounting (this is the standard dismounting rule):
	now the noun is the seat beneath the actor;
	surreptitiously move the actor to the holder of the noun.

Report an actor dismounting (this is the standard report dismounting rule):
	unless the actor is the player:
		say "[The actor] [dismount] [the noun]." (B);
		make no decision;
	say "[We] [dismount] [the noun].[line break][run paragraph on]" (A);
	produce a room description with going spacing conventions.

Unsuccessful attempt by someone trying dismounting (this is the dismounting excuses rule):
	unless the reason the action failed is the can't dismount when not mounted rule, make no decision;
	say "[The person asked] [are] not riding anything." (A).

Section 4 - Other ways of saying so

Before an actor entering a rideable animal: try the actor mounting the noun instead.
Before an actor entering a rideable vehicle: try the actor mounting the noun instead.
Before an actor getting off a rideable animal: try the actor dismounting instead.
Before an actor getting off a rideable vehicle: try the actor dismounting instead.

Before an actor exiting:
	if the seat beneath the actor is a rideable animal, try the actor dismounting instead.

Before asking a rideable animal to try going a direction:
	if the seat beneath the player is the person asked, try going the noun instead.

Rideable Vehicles ends here.

---- DOCUMENTATION ----

This is nib's own version of Rideable Vehicles, with the same names and wordings as the extension by Graham Nelson. If that is installed, it is used instead.

A rideable animal or a rideable vehicle can be mounted (RIDE, MOUNT, or any way of entering it) and dismounted. Whoever is on one takes it along when going, so that rules about "going by" it apply. A thing is "vehicular" if it is of either kind or is an ordinary vehicle.

Example: * Towpath - A pony and a bicycle.

	*: "Towpath"

	Include Rideable Vehicles by Graham Nelson.

	The Lock is west of the Wharf. The pony is a rideable animal in the Lock. The bicycle is a rideable vehicle in the Wharf.

	Test me with "ride pony / east / ride bicycle / dismount / ride bicycle / west".
