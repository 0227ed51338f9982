[TEST --strict]

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

Instead of asking Ida about "tides" or "winds": do nothing. [ERROR PM_NotPortable]
Instead of asking Ida about "st. elmo": do nothing. [ERROR PM_NotPortable]
Instead of tying the net: do nothing. [ERROR PM_NotPortable]
Hailing us is an action applying to nothing. Instead of hailing us: do nothing. [ERROR PM_NotPortable]
Instead of going from the berth: do nothing. [ERROR PM_NotPortable]
Instead of waiting in the Presence of Ida: do nothing. [ERROR PM_NotPortable]
Instead of waiting when not the toll is 1: do nothing. [ERROR PM_NotPortable]
Check actor waving hands: do nothing. [ERROR PM_NotPortable]
Every turn during Dusk when the toll is 1: do nothing. [ERROR PM_NotPortable]
Rule printing the name of the net: say "mesh". [ERROR PM_NotPortable]
Before listing contents while printing the name of a crate (called the case): do nothing. [ERROR PM_NotPortable]
Check rule waiting: do nothing. [ERROR PM_NotPortable]
When ends: do nothing. [ERROR PM_NotPortable]
Report: do nothing. [ERROR PM_NotPortable]
Every turn: now the toll is a number. [ERROR PM_NotPortable]
Understand the wet property as describing a (crate). [ERROR PM_NotPortable]
This is the hop rule: do nothing.
The hop rule is listed instead of the report jumping rule. [ERROR PM_NotPortable]
At the 9:05 AM: do nothing. [ERROR PM_NotPortable]

The can't take scenery rule and the can't take yourself rule do nothing. [ERROR PM_NotPortable]

Understand "mesh" "web" as the net. [ERROR PM_NotPortable]
Understand "haul [every crate]" as pulling. [ERROR PM_NotPortable]
Understand "doze" as the sleeping action. [ERROR PM_NotPortable]
Understand "swim" as mistake ("Too cold."). [ERROR PM_NotPortable]

Instead of a person taking the net: do nothing. [ERROR PM_NotPortable]
Instead of (Ida) taking the net: do nothing. [ERROR PM_NotPortable]
Instead of taking every crate: do nothing. [ERROR PM_NotPortable]
Instead of taking the net within the chest: do nothing. [ERROR PM_NotPortable]
Instead of taking a some wet crate: do nothing. [ERROR PM_NotPortable]
Instead of waiting when Ida carries the wet crate: do nothing. [ERROR PM_NotPortable]
Instead of when the toll is 2: do nothing. [ERROR PM_NotPortable]
Rule the for printing the name of Ida: say "Ida". [ERROR PM_NotPortable]
Definition: a thing is hefty if its heft is a 5 or more. [ERROR PM_NotPortable]
Understand "trawl" as the (net). [ERROR PM_NotPortable]
Understand "cast [something]" Or "fling [something]" as dropping. [ERROR PM_NotPortable]

To moor (a boat - a thing): say the boat. [ERROR PM_NotPortable]

Every turn: if Ida carries a thing wet, do nothing. [ERROR PM_NotPortable]
Every turn: if Ida carries some of a crate, do nothing. [ERROR PM_NotPortable]
Every turn: now every net is wet. [ERROR PM_NotPortable]
Every turn: now the (heft) of the net is 2. [ERROR PM_NotPortable]
Every turn: now the the heft of the net is 2. [ERROR PM_NotPortable]
Every turn: now the toll is the heft. [ERROR PM_NotPortable]
Every turn: if the toll is the entry 1 of {1, 2}, do nothing. [ERROR PM_NotPortable]
Every turn: try (Ida) waiting. [ERROR PM_NotPortable]

Trust relates people to people. The verb to rely on means the trust relation.

Every turn: if Ida is Relying on Ida, do nothing. [ERROR PM_NotPortable]

The Slip is a room. West Of the Slip is the Shed. [ERROR PM_NotPortable]
Depth is a kind of value. 3 fathoms specifies the depth. [ERROR PM_NotPortable]
A crate can be a wet. [ERROR PM_NotPortable]

Every turn: if a holder of the net in the Dock is Ida, do nothing. [ERROR PM_NotPortable]
Every turn: if Ida carries Two crates, do nothing. [ERROR PM_NotPortable]

Hue is a kind of value. The hues are ochre and teal. A thing has a hue.

Before printing the name of a teal: do nothing. [ERROR PM_NotPortable]

Every turn: if we are Ida waiting, do nothing. [ERROR PM_NotPortable]
Every turn: if Ida waiting, do nothing. [ERROR PM_NotPortable]
Every turn: if Ida carries nothing wet, do nothing. [ERROR PM_NotPortable]
Every turn: if there is the holder of the net, do nothing. [ERROR PM_NotPortable]

The oar is a thing with a heft 2. [ERROR PM_NotPortable]
The pail is in the Slip. The a heft is 3. [ERROR PM_NotPortable]
The rivalry relates people to people. The verb to vie with means the rivalry relation. [ERROR PM_NotPortable]

Dusk ends normally when the toll is 3. [ERROR PM_NotPortable]

When Dusk ends normally: do nothing.

Ida is fond of the net. [ERROR PM_NotPortable]
Fondness relates people to things. The verb to be fond of means the fondness relation.
