Version 13 of Locksmith by Emily Short begins here.

"Opens, closes, locks and unlocks things as the player needs, and chooses the key. This is nib's stand-in for the extension of this name by Emily Short."

Use authorial modesty.

To fit is a verb.

Volume 1 - Automatic locking and unlocking with necessary actions

Use sequential action translates as (- Constant SEQUENTIAL_ACTION; -).

Before going through a closed door (called the blocking door) (this is the opening doors before entering rule):
	if the sequential action option is active:
		try opening the blocking door;
	otherwise:
		say "(first opening [the blocking door])[command clarification break]" (A);
		silently try opening the blocking door;
	if the blocking door is closed, stop the action.

Before locking an open thing (called the door ajar) with something (this is the closing doors before locking rule):
	if the sequential action option is active:
		try closing the door ajar;
	otherwise:
		say "(first closing [the door ajar])[command clarification break]" (A);
		silently try closing the door ajar;
	if the door ajar is open, stop the action.

Before locking keylessly an open thing (called the door ajar) (this is the closing doors before locking keylessly rule):
	if the sequential action option is active:
		try closing the door ajar;
	otherwise:
		say "(first closing [the door ajar])[command clarification break]" (A);
		silently try closing the door ajar;
	if the door ajar is open, stop the action.

Before opening a locked thing (called the sealed chest) (this is the unlocking before opening rule):
	if the sequential action option is active:
		try unlocking keylessly the sealed chest;
	otherwise:
		say "(first unlocking [the sealed chest])[command clarification break]" (A);
		silently try unlocking keylessly the sealed chest;
	if the sealed chest is locked, stop the action.

Before someone trying going through a closed door (called the blocking door) (this is the intelligently opening doors rule):
	try the person asked opening the blocking door;
	if the blocking door is closed, stop the action.

Before someone trying locking an open thing (called the door ajar) with something (this is the intelligently closing doors rule):
	try the person asked closing the door ajar;
	if the door ajar is open, stop the action.

Before someone trying locking keylessly an open thing (called the door ajar) (this is the intelligently closing keyless doors rule):
	try the person asked closing the door ajar;
	if the door ajar is open, stop the action.

Before someone trying opening a locked thing (called the sealed chest) (this is the intelligently opening containers rule):
	try the person asked unlocking keylessly the sealed chest;
	if the sealed chest is locked, stop the action.

Volume 2 - Default locking and unlocking

Part 1 - The matching key rule

This is the need a matching key rule:
	if the person asked encloses something (called the held key) which unlocks the noun:
		now the second noun is the held key;
	otherwise if a visible passkey (called the known key) unbolts the noun:
		now the second noun is the known key;
	otherwise:
		if the person asked is the player, say "[key-refusal for the noun]";
		stop the action;
	abide by the second noun must be accessible rule.

Refusing keys of something is an activity.

To say key-refusal for (locked-thing - an object):
	carry out the refusing keys activity with the locked-thing.

Rule for refusing keys of something (called locked-thing) (this is the standard printing key lack rule):
	say "[We] [lack] a key that fits [the locked-thing]." (A).

Definition: a thing (called the item) is key-accessible:
	if the person asked carries the item, yes;
	if the item is on a keychain which is carried by the person asked, yes;
	no.

Part 2 - Unlocking

Section 1 - Regular unlocking

Understand the command "unlock" as something new.
Understand "unlock [something] with [something]" or "unlock [a locked lockable thing] with [something]" or "unlock [a lockable thing] with [something]" as unlocking it with.

Understand the commands "open" and "uncover" and "unwrap" as something new.
Understand "open [something]" or "uncover [something]" or "unwrap [something]" as opening.
Understand "open [something] with [something]" or "open [a locked lockable thing] with [something]" or "open [a lockable thing] with [something]" as unlocking it with.

Check unlocking it with (this is the must be able to reach the key rule):
	abide by the second noun must be accessible rule.

The right second rule is listed instead of the can't unlock without the correct key rule in the check unlocking it with rulebook.

This is the right second rule:
	if the second noun does not unlock the noun:
		say "[The second noun] [do not fit] [the noun]." (A);
		stop the action.

Section 2 - Keylessly

Understand "unlock [something]" or "unlock [a locked lockable thing]" or "unlock [a lockable thing]" as unlocking keylessly.

Unlocking keylessly is an action applying to one thing.
The unlocking keylessly action has an object called the key unlocked with.

Check an actor unlocking keylessly (this is the check keylessly unlocking rule):
	abide by the can't unlock without a lock rule;
	abide by the can't unlock what's already unlocked rule;
	abide by the need a matching key rule;
	now the key unlocked with is the second noun.

Carry out an actor unlocking keylessly (this is the standard keylessly unlocking rule):
	if the actor is the player and the sequential action option is inactive:
		say "(with [the key unlocked with])[command clarification break]" (A);
	try the actor unlocking the noun with the key unlocked with.

Part 3 - Locking

Section 1 - Regular locking

Understand the command "lock" as something new.
[As under Inform, only a lockable thing can be named along with a key.]
Understand "lock [an unlocked lockable thing] with [something]" or "lock [a lockable thing] with [something]" as locking it with.

Check locking it with:
	abide by the second noun must be accessible rule.

The right second rule is listed instead of the can't lock without the correct key rule in the check locking it with rulebook.

Section 2 - Keylessly

Understand "lock [something]" or "lock [an unlocked lockable thing]" or "lock [a lockable thing]" as locking keylessly.

Locking keylessly is an action applying to one thing.
The locking keylessly action has an object called the key locked with.

Check an actor locking keylessly (this is the check keylessly locking rule):
	abide by the can't lock without a lock rule;
	abide by the can't lock what's already locked rule;
	abide by the can't lock what's open rule;
	abide by the need a matching key rule;
	now the key locked with is the second noun.

Carry out an actor locking keylessly (this is the standard keylessly locking rule):
	if the actor is the player and the sequential action option is inactive:
		say "(with [the key locked with])[command clarification break]" (A);
	try the actor locking the noun with the key locked with.

Volume 3 - The Passkey kind, needed only if you want keys to name themselves

A passkey is a kind of thing.

Unbolting relates one passkey to various things.
The verb to unbolt means the unbolting relation.

Definition: a passkey is identified if it unbolts something.

After printing the name of an identified passkey (called the item) while taking inventory (this is the identify passkeys in inventory rule):
	now the prior named object is the item;
	say " (which [open] [the list of things unbolted by the item])" (A).

After examining an identified passkey (this is the passkey description rule):
	say "[The noun] [unlock] [the list of things unbolted by the noun]." (A).

Carry out unlocking something with a passkey (this is the standard passkey unlocking rule):
	if the second noun unlocks the noun, now the second noun unbolts the noun.

Report someone trying unlocking something with a passkey (this is the observe someone unlocking rule):
	now the second noun unbolts the noun.

Carry out locking something with a passkey (this is the standard passkey locking rule):
	if the second noun unlocks the noun, now the second noun unbolts the noun.

Report someone trying locking something with a passkey (this is the observe someone locking rule):
	now the second noun unbolts the noun.

Volume 4 - The Keychain kind, needed only if you want a keychain

A keychain is a kind of supporter. A keychain is usually portable.

Instead of putting something which is not a passkey on a keychain (this is the limiting keychains rule):
	say "[The noun] [are] not a key." (A).

The keychain-aware carrying requirements rule is listed instead of the carrying requirements rule in the action-processing rules.

This is the keychain-aware carrying requirements rule:
	if locking something with something, continue the action;
	if unlocking something with something and the second noun is on a keychain which is carried by the player, continue the action;
	abide by the carrying requirements rule.

Understand "put [passkey] on [keychain]" as putting it on.

Rule for deciding whether all includes passkeys which are on a keychain (this is the don't strip keys rule):
	if the second noun is not a keychain, it does not.

Volume 5 - Support Materials

This is the noun autotaking rule:
	if the sequential action option is active, try the person asked taking the noun;
	otherwise carry out the implicitly taking activity with the noun.

This is the must hold the noun rule:
	if the person asked does not have the noun, follow the noun autotaking rule;
	if the person asked does not have the noun, stop the action.

This is the noun must be accessible rule:
	if the noun is key-accessible, make no decision;
	if the noun is on a keychain (called the ring):
		now the noun is the ring;
		follow the noun autotaking rule;
	otherwise:
		follow the noun autotaking rule;
	if the noun is key-accessible, make no decision;
	if the person asked is the player, say "Without holding [the noun], [we] [can] do nothing." (A);
	stop the action.

This is the second noun autotaking rule:
	if the sequential action option is active, try the person asked taking the second noun;
	otherwise carry out the implicitly taking activity with the second noun.

This is the must hold the second noun rule:
	if the person asked does not have the second noun, follow the second noun autotaking rule;
	if the person asked does not have the second noun, stop the action.

This is the second noun must be accessible rule:
	if the second noun is key-accessible, make no decision;
	if the second noun is on a keychain (called the ring):
		let the wanted key be the second noun;
		now the second noun is the ring;
		follow the second noun autotaking rule;
		now the second noun is the wanted key;
	otherwise:
		follow the second noun autotaking rule;
	if the second noun is key-accessible, make no decision;
	if the person asked is the player, say "Without holding [the second noun], [we] [can] do nothing." (A);
	stop the action.

Volume 6 - Unlocking all - Not for release

Universal unlocking is an action applying to nothing.
Understand "unlockall" as universal unlocking.

Carry out universal unlocking (this is the lock debugging rule):
	repeat with the item running through locked things:
		now the item is unlocked;
		say "Unlocking [the item]." (A).

Report universal unlocking (this is the report universal unlocking rule):
	say "A loud stereophonic click assures you that everything in the game has been unlocked." (A).

Locksmith ends here.

---- DOCUMENTATION ----

This is nib's own version of Locksmith, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

Anyone who goes through a closed door opens it first, anyone who opens something locked unlocks it first, and anyone who locks something open closes it first. These steps are announced in brackets, or reported in full after "Use sequential action".

LOCK and UNLOCK work without naming a key, if the actor has one that fits. If not, the "refusing keys of something" activity says so.

A passkey is a key that remembers what it has been seen to fit: it then "unbolts" that, and says so in the inventory. A keychain is a portable supporter for passkeys, which can be used without being taken off it.

Until the story is released, UNLOCKALL unlocks everything.

Example: * Allotment - A gate, and a key on a ring.

	*: "Allotment"

	Include Locksmith by Emily Short.

	The gate is a locked door. It is north of the Lane and south of the Allotment.
	The player carries a keychain called the loop of twine. The small key is a passkey on the twine. The small key unlocks the gate.

	Test me with "north / inventory / lock gate".
