"Lists"

The Vault is a room. A token is a kind of thing. Four tokens are in the Vault.
The tin is an open container in the Vault. The player carries a pen and a pad.
The tray is a portable supporter in the Vault. A cup is on the tray.
The clasp is part of the tin.
The Annex is a room. Two tokens are in the Annex.

After printing the name of the tray while listing contents of a room:
	say " bearing [a list of things on the tray]";
	omit contents in listing.

Understand "examine [things]" as examining.
A multiple action processing rule when examining: alter the multiple object list to {pen}.

When play begins:
	let S be 2;
	say "[S] shelf label[s]."

Understand "purloin [something]" as touching.

Test me with "drop all tokens / take five dragons / take nine tokens / take two tokens / put three tokens in tin / x pen and pad / purloin pen / !purloin cup and tin / take tray and clasp".
