The Pier is a room.

A trawler is a kind of vehicel. [ERROR PM_KindOfActualValue]
The Kittiwake is a trawler in the Pier.

The rope is in the Pier. The rope is open. [ERROR PM_PropertyNotPermitted]
The chain is in the Pier. The chain is open.

The bollard is a suporter. [ERROR PM_ChalkCheese]
"A bollard stands here." It is fixed in place. The description is "Iron."

Hauling is an action aplying to one thing. [ERROR PM_ActionClauseUnknown]
Understand "haul [something]" as hauling.

Fastening relates various things to various things.
The verb to bind means the fastenning relation. [ERROR PM_VerbRelationUnknown]
The rope binds the chain.

Every turn:
	if the swell is 1, say "Calm."; [ERROR PM_Unknown]
	if the swell is 2, say "Rough.";
	increment the score; [ERROR PM_CantChangeScore]
	decrement the score.
