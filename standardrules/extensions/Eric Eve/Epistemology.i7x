Version 9 of Epistemology by Eric Eve begins here.

"Keeps track of what the player has seen or knows about. This is nib's stand-in for the extension of this name by Eric Eve."

Book 1 - Sight

A thing can be seen or unseen. A thing is usually unseen.

To notice-the-contents of (the place - an object):
	repeat with the item running through things held by the place:
		now the item is seen;
		unless the item is a backdrop, now the item is familiar;
		unless the item is a closed opaque container, notice-the-contents of the item.

Carry out looking (this is the mark items as seen when looking rule):
	unless in darkness, notice-the-contents of the location.

Carry out opening a container (this is the mark items as seen on opening a container rule):
	repeat with the item running through unseen things enclosed by the noun:
		if the item is visible:
			now the item is seen;
			now the item is familiar.

The mark items as seen on opening a container rule is listed after the standard opening rule in the carry out opening rules.

Book 2 - Familiarity

Chapter 1 - Basic Familiarity

A thing can be familiar or unfamiliar. A thing is usually unfamiliar.

Carry out examining something visible (this is the mark items as seen on examining rule):
	now the noun is seen;
	now the noun is familiar.

Definition: a thing is known if it is familiar or it is seen.
Definition: a thing is unknown if it is not known.

Chapter 2 - Subject (for use without Threaded Conversation by Emily Short)

A subject is a kind of thing.

Chapter 3 - Familiarity of Subjects

A subject is usually familiar.

Book 3 - Testing commands - not for release

Requesting epistemic status of is an action out of world applying to one visible thing.
Understand "epistat [any thing]" as requesting epistemic status of.

Report requesting epistemic status of (this is the report epistemic status rule):
	say "[noun] - [if the noun is seen]seen[otherwise]unseen[end if] / [if the noun is familiar]familiar[otherwise]unfamiliar[end if] / [if the noun is known]known[otherwise]unknown[end if]." (A).

Epistemology ends here.

---- DOCUMENTATION ----

This is nib's own version of Epistemology, with the same names and wordings as the extension by Eric Eve. If that is installed, it is used instead.

A thing becomes "seen" and "familiar" when the player looks around its room, examines it, or opens the container that hid it. A story can also make something familiar that has only been heard of. A thing is "known" if it is either, and "unknown" otherwise.

A "subject" is an abstract thing to talk or think about, and starts out familiar. Until the story is released, EPISTAT followed by a name shows how a thing stands.

Example: * Pantry - Remembering only what has been found.

	*: "Pantry"

	Include Epistemology by Eric Eve.

	The Pantry is a room. The crock is a closed openable container in the Pantry. The crust is in the crock.

	Instead of thinking, say "You know of [the list of known things]."

	Test me with "think / open crock / think".
