"Workshop"

The Workshop is a room. The Yard is east of the Workshop. Tam is a man in the Workshop.
The crate is an enterable pushable between rooms container in the Workshop. The plank is in the Workshop.
The bell jar is a closed transparent container in the Workshop. The moth is in the bell jar.
A saw is a kind of thing. A saw has a number called keenness. Definition: a saw is keen if its keenness is 3 or more.
The ripsaw is a saw with keenness 5. The fretsaw is a saw with keenness 1. Tam carries the ripsaw and the fretsaw.

Sawing is an action applying to one thing and requiring light. Understand "saw [something]" as sawing.
The sawing action has an object called the saw used (matched as "using").
Setting action variables for sawing: now the saw used is the keenest saw carried by the actor.
Check an actor sawing (this is the need a saw rule):
	if the saw used is nothing:
		if the actor is the player, say "You have no saw.";
		stop the action.
Check someone sawing the crate (this is the spare the crate rule): stop the action.
Report someone sawing something using a keen saw: say "[The actor] saws through [the noun] with [the saw used]."
Unsuccessful attempt by Tam sawing:
	say "Tam is stopped by [the reason the action failed]."
Persuasion rule for asking Tam to try jumping: say "'No.'"; persuasion fails.
Persuasion rule for asking people to try doing something: persuasion succeeds.
A rule for reaching inside the bell jar when the person reaching is Tam: allow access.

The plan is an action that varies.
After thinking, do nothing.
Instead of thinking:
	now the plan is Tam taking the plank;
	say "[The plan]: [action name part of the plan], [noun part of the plan], [actor part of the plan].";
	if the plan involves the plank, say "It involves the plank.";
	if the plan is someone taking something, say "Someone takes something.";
	try the plan.
Instead of sleeping:
	now the plan is asking Tam about "the weather";
	say "[The plan].";
	try the plan;
	say "You typed '[player's command]'."
Instead of asking Tam about "the weather", say "'Fair,' he says of [the topic understood]."

Test me with "saw plank / tam, saw plank / tam, saw crate / tam, jump / take moth / tam, take moth / think / sleep / tam, exit / tam, save / enter crate / actions / tam, push crate east".
