[TEST --strict]

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

Chapter 1 - Sailing. [ERROR PM_NotPortable]

Table of Fares
cabin   fare [ERROR PM_NotPortable]
"Fore"   3

Every turn:
    if the toll is 1: [ERROR PM_NotPortable]
        say "One."

Every turn:
	if the toll is 2:
		say "Two."; say "Again." [ERROR PM_NotPortable]

Include version 2 of Locksmith by Emily Short. [ERROR PM_NotPortable]
