[TEST --strict]

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

To stow (item - a thing): do nothing.
To list (cargo - a description of objects): do nothing.
To say Gull: say "a gull".

Every turn:
	if the toll is a 3, do nothing; [ERROR PM_NotPortable]
	if the net is in the (chest), do nothing; [ERROR PM_NotPortable]
	if the net is in the crate, do nothing; [ERROR PM_NotPortable]
	if Ida carries Something, do nothing; [ERROR PM_NotPortable]
	if the net is part Of the chest, do nothing; [ERROR PM_NotPortable]
	if not the net is wet, do nothing; [ERROR PM_NotPortable]
	if the noun is a thing other than the net, do nothing; [ERROR PM_NotPortable]
	if the player is the Dock, do nothing; [ERROR PM_NotPortable]
	if the heft of the Dock is 1, do nothing; [ERROR PM_NotPortable]
	if wet (called the drip) is in the chest, do nothing; [ERROR PM_NotPortable]
	if a crate (called the (hold)) is open, do nothing; [ERROR PM_NotPortable]
	if we have taken a crate, do nothing; [ERROR PM_NotPortable]
	say a "Ahoy."; [ERROR PM_NotPortable]
	say "[gull]"; [ERROR PM_NotPortable]
	let the catch be the net;
	stow a catch; [ERROR PM_NotPortable]
	list the things in the catch; [ERROR PM_NotPortable]
	let the pick be a random some crate; [ERROR PM_NotPortable]
	let e be 2; [ERROR PM_NotPortable]
	let the alarm be a rule;
	the alarm in two turns from now. [ERROR PM_NotPortable]
